#pragma once

#include "io/fields.hpp"
#include "study/disclosure.hpp"

namespace misstep {

/// The move in a request, with an option's id for its number.
Action read_action(const Exercise& exercise, const Fields& request);

/// How an answer would be read. It needs no key, so it can be asked at every keystroke.
struct ReadingView {
  std::optional<std::string> read_as{}, unreadable{};
  std::optional<std::vector<std::string>> lines{};  ///< of the working, in LaTeX
  std::optional<bool> counts_as_help{};             ///< as a check of unfinished working does
  std::optional<std::string> prose{};               ///< a written answer, with its formulas set
  MISSTEP_FIELDS(read_as, unreadable, lines, counts_as_help, prose)
};
ReadingView reading_view(const Exercise& exercise, const Fields& request, Lang lang);

}  // namespace misstep
