#pragma once

#include "report/markdown.hpp"
#include "store/reviews.hpp"
#include "study/exercise.hpp"
#include "tutor/drawing.hpp"

namespace misstep {

// What a student may see, of a result and of a problem. Every view of theirs asks here.

struct MarkedLine {
  std::string text;
  std::string_view mark;
  MISSTEP_FIELDS(text, mark)
};

/// A turn as the student who took it may see it: no mistake's id, no slip's formula and no option's id.
struct TurnView {
  Id id;
  std::string_view move;
  std::string said, feedback;
  std::optional<Override> override;
  std::optional<std::string_view> verdict{};
  std::optional<std::string> read_as{};
  std::optional<bool> repeated{};
  std::optional<std::vector<Dispute>> disputes{};
  /// If a regrade has changed the verdict. The feedback goes with this one.
  std::optional<std::string_view> verdict_told{};
  std::optional<std::vector<MarkedLine>> working{};
  std::optional<std::size_t> wrong_line{};
  std::optional<bool> unfinished{};
  std::optional<bool> deniable{};
  std::optional<std::string_view> denial{};
  std::optional<Id> denies{};  ///< the turn that a denial is about
  MISSTEP_FIELDS(id, move, said, feedback, verdict, read_as, repeated, override, disputes, verdict_told,
                 working, wrong_line, unfinished, deniable, denial, denies)
};

TurnView turn_view(const Turn& turn, const Variant& variant, std::span<const Dispute> disputes,
                   const Typesetter& typeset);

/// Of a turn from `as_sealed`. It has a verdict only if it cannot be read.
TurnView sealed_view(const Turn& turn, const Variant& variant, const Typesetter& typeset);

/// In the order that this opening has them in. The words of a text are not shown.
std::vector<const Option*> options_shown(const Question& question, const Opening& opening);

bool may_see_solution(const Exercise& exercise);

/// The parts whose answers a figure may show.
Revealed revealed_in(const Exercise& exercise);

/// A mistake's name can be a hint that was not yet earned, so it waits until its part is solved.
bool may_see_name(const MadeMistake& made, std::span<const Opening> openings);

}  // namespace misstep
