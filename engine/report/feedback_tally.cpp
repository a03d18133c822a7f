#include "report/feedback_tally.hpp"

#include "base/catalogue.hpp"

namespace misstep {
namespace {

/// Fewer showings than this say nothing of a hint.
constexpr std::size_t telling_showings = 5;

/// A hint worked if the student's next answer to that part was accepted, with no other hint in between.
bool worked(Turns later, const Turn& hint) {
  for (const Turn& turn : later) {
    if (turn.action.part != hint.action.part || turn.reply.repeated) continue;
    if (turn.is_answer()) return is_accepted(turn.reply.result.verdict);
    if (turn.reply.hint_level > 0) return false;
  }
  return false;
}

}  // namespace

Wording name_of(const Mistake& mistake) {
  return mistake.name.empty() ? everywhere(mistake.id) : mistake.name;
}

Wording diagnosis_name(const Problem& problem, const std::string& id) {
  if (id.starts_with(slip_prefix)) return say({"teacher.a-slip", {{"step", id.substr(slip_prefix.size())}}});
  const Mistake* mistake = problem.find_mistake(id);
  return mistake != nullptr ? name_of(*mistake) : everywhere(id);
}

void FeedbackTally::add(const Record& record) {
  add_denials(record);
  add_hints(record);
}

FeedbackRow& FeedbackTally::row_for(const Problem& problem, const std::string& id) {
  const auto [place, added] = rows_.try_emplace({problem.id, id}, FeedbackRow{problem.id, id});
  if (added) place->second.name = diagnosis_name(problem, id).in(lang_);
  return place->second;
}

void FeedbackTally::add_denials(const Record& record) {
  std::map<FeedbackRow*, Denial> outcomes;
  for (const Opening& opening : record.openings) {
    for (const Turn& turn : opening.turns) {
      if (!is_graded(turn.action.move)) continue;
      const Result& result = turn.reply.result;
      for (const std::string& id :
           result.slip&& result.mistakes.empty() ? Ids{result.diagnosis()} : result.mistakes) {
        Denial& outcome = outcomes[&row_for(opening.variant.problem(), id)];
        outcome = std::max(outcome, turn.denial);
      }
    }
  }
  for (const auto& [row, outcome] : outcomes) {
    ++row->told;
    row->denied += outcome != Denial::None ? 1 : 0;
    row->borne_out += outcome == Denial::BorneOut ? 1 : 0;
  }
}

void FeedbackTally::add_hints(const Record& record) {
  std::map<std::pair<FeedbackRow*, int>, bool> helped;
  for (const Opening& opening : record.openings) {
    for (std::size_t i = 0; i < opening.turns.size(); ++i) {
      const Reply& reply = opening.turns[i].reply;
      if (reply.hint_level > 0 && !reply.repeated)
        helped[{&row_for(opening.variant.problem(), reply.hinted), reply.hint_level}] |=
            worked(Turns(opening.turns).subspan(i + 1), opening.turns[i]);
    }
  }
  for (const auto& [hint, right_after] : helped) {
    std::vector<HintRow>& rows = hint.first->hints;
    auto row = std::ranges::lower_bound(rows, hint.second, {}, &HintRow::level);
    if (row == rows.end() || row->level != hint.second) row = rows.insert(row, {hint.second, 0, 0});
    ++row->shown;
    row->right_after += right_after ? 1 : 0;
  }
}

std::vector<FeedbackRow> FeedbackTally::rows() const {
  std::vector<FeedbackRow> rows;
  for (const auto& [key, row] : rows_) {
    rows.push_back(row);
    for (const HintRow& hint : row.hints) {
      if (hint.shown >= telling_showings && 3 * hint.right_after < hint.shown)
        rows.back().weak_hints.push_back(hint.level);
    }
  }
  std::ranges::stable_sort(rows, std::greater{}, [](const FeedbackRow& row) {
    return std::pair(row.denied - row.borne_out, row.told);
  });
  return rows;
}

std::vector<HintRow> FeedbackTally::hints_of(const std::string& problem, const std::string& mistake) const {
  const auto found = rows_.find({problem, mistake});
  return found != rows_.end() ? found->second.hints : std::vector<HintRow>();
}

std::vector<FeedbackRow> feedback_counts(const Context& context, std::span<const Class> classes,
                                         const std::string& problem, Lang lang) {
  FeedbackTally tally(lang);
  for (const Class& group : classes) {
    const ClassRecord all(context, group, {.problem = problem});
    for (const Student& student : all.students) tally.add(all.record_of(student));
  }
  return tally.rows();
}

}  // namespace misstep
