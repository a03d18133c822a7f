#include "working/mark_sheet.hpp"

namespace misstep {

StepPlace MarkSheet::place_of(std::size_t step) const {
  return {sources_[step].line + 1, step > 0 && sources_[step - 1].line == sources_[step].line};
}

void MarkSheet::add(LineMark mark) {
  marks_.push_back(mark == LineMark::Sound && has_wrong() ? LineMark::Follows : mark);
}

void MarkSheet::add_unread(const char* why) {
  if (chain_.question.empty())
    chain_.question = say({why, {{"line", std::to_string(place_of(next()).line)}}});
  add(LineMark::Unread);
}

void MarkSheet::mark_wrong(std::size_t step, std::string_view slip, LineQuestion asked) {
  marks_.resize(std::max(marks_.size(), step + 1));
  marks_[step] = LineMark::Wrong;
  if (has_wrong()) return;
  chain_.wrong = sources_[step].line;
  chain_.slip = slip;
  chain_.question = std::move(asked.first);
  chain_.closer = std::move(asked.closer);
}

Chain MarkSheet::by_lines() && {
  for (std::size_t step = 0; step < marks_.size(); ++step) {
    if (!place_of(step).is_within_line) {
      chain_.marks.push_back(marks_[step]);
    } else if (marks_[step] == LineMark::Wrong ||
               !is_one_of(chain_.marks.back(), {LineMark::Wrong, LineMark::Unread})) {
      chain_.marks.back() = marks_[step];
    }
  }
  return std::move(chain_);
}

}  // namespace misstep
