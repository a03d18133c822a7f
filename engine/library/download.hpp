#pragma once

#include "io/fields.hpp"
#include "library/access.hpp"

namespace misstep {

inline constexpr std::size_t max_zipped_problems = 500;
inline constexpr std::size_t max_zip_contents = 60'000'000;

/// A zip of the problems that the request finds, laid out as a bank's folder. It has their images, their
/// misconceptions, skills and chapters, and the problems that their figures load.
std::string download_problems(const Author& author, const Fields& request);

}  // namespace misstep
