#pragma once

#include <string>
#include <string_view>

namespace misstep {

inline constexpr std::size_t max_answer_characters = 2000;

/// Joins the two numbers of a fraction that was typed as one sign, as ½ is. It binds tighter than "/".
inline constexpr std::string_view fraction_slash = "⁄";

/// Stands for any arrow, and for ∴.
inline constexpr std::string_view implies_sign = "⇒";

/// One spelling for each character: full-width forms, the many dashes and spaces, invisible marks, and
/// superscripts, which become ^(…). Refuses text that is too long, or is not UTF-8.
std::string plain_characters(std::string_view text);

}  // namespace misstep
