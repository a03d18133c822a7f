#include "working/supposed_text.hpp"

#include <regex>

#include "answer/brackets.hpp"
#include "answer/words.hpp"
#include "base/strings.hpp"
#include "working/line_text.hpp"

namespace misstep {
namespace {

/// Words come out of LaTeX's \text{…}.
std::string with_words_bare(std::string_view typed) {
  static const std::regex wrapped(R"(\\(?:text|textrm|mathrm)\{([^{}]{0,40})\})");
  std::string text(typed);
  if (contains(text, '\\')) text = std::regex_replace(text, wrapped, " $1 ");
  respell(text, {{"\\because", "∵"}, {"\\quad", " "}, {"\\left(", "("}, {"\\right)", ")"}});
  return text;
}

/// Of the "Case 2:" or "(ii)" at the front.
std::size_t length_of_heading(std::string_view text) {
  static const std::regex heading(
      R"((?:[Cc]ase|경우) ?(?:[\dA-D]\b|\w{1,3}(?=[:.)]))? ?[:.)]?|\(?(?:[iI]{1,3}|iv)[.)] )");
  std::cmatch found;
  std::regex_search(text.data(), text.data() + text.size(), found, heading,
                    std::regex_constants::match_continuous);
  return found.empty() ? 0 : found.length();
}

SupposedText parted(std::string_view range, std::string_view rest) {
  range = trim(range);
  if (range.starts_with('(') && last_group(range) == 0) range = range.substr(1, range.size() - 2);
  return {std::string(without_leading(range, words("if"), ",")),
          std::string(without_trailing(without_leading(rest, words("in that case"), ",:"), {}, ","))};
}

}  // namespace

std::optional<SupposedText> split_supposition(std::string_view typed) {
  const std::string whole = with_words_bare(typed);
  const std::string_view headed = without_numbering(trim(whole));
  const std::string_view text = without_leading(headed.substr(length_of_heading(headed)), words("if"));
  if (const WordPlace word = find_word(text, words("in that case")))
    return parted(text.substr(0, word.at), text.substr(word.end()));
  if (const std::size_t colon = text.find(':');
      colon != std::string_view::npos && (colon + 1 == text.size() || has_sign(text.substr(colon))))
    return parted(text.substr(0, colon), text.substr(colon));
  if (text.size() < headed.size()) {
    const std::size_t comma = std::min(text.find(','), text.size());
    return parted(text.substr(0, comma), text.substr(comma));
  }
  const std::size_t word = find_word(text, words("if")).at;
  const std::size_t bracket = text.ends_with(')') ? text.rfind(" (") : std::string_view::npos;
  // As in "x = -8 (rejected since x > 0)".
  if (bracket < word && word != std::string_view::npos)
    return parted(text.substr(word, text.size() - 1 - word), without_trailing(text.substr(0, word), {}, "("));
  const std::size_t reason = std::min(word, bracket);
  return reason == std::string_view::npos
             ? std::nullopt
             : std::optional(parted(text.substr(reason), text.substr(0, reason)));
}

}  // namespace misstep
