#include "report/mistake_tally.hpp"

namespace misstep {
namespace {

/// A hint worked if the student's next answer to that part was accepted, with no other hint in between.
bool worked(Turns later, const Turn& hint) {
  for (const Turn& turn : later) {
    if (turn.action.part != hint.action.part || turn.reply.repeated) continue;
    if (turn.is_answer()) return is_accepted(turn.reply.result.verdict);
    if (turn.reply.hint_level > 0) return false;
  }
  return false;
}

template <class Key, class Row>
std::vector<Row> commonest_first(const std::map<Key, Row>& counted) {
  std::vector<Row> rows;
  for (const auto& [key, row] : counted) {
    if (!row.who.empty()) rows.emplace_back(row).students = row.who.size();
  }
  std::ranges::stable_sort(rows, std::greater{}, &Row::students);
  return rows;
}

}  // namespace

Wording name_of(const Mistake& mistake) {
  return mistake.name.empty() ? everywhere(mistake.id) : mistake.name;
}

Wording idea_behind(const Mistake& mistake, const Syllabus& syllabus) {
  const auto found = syllabus.misconceptions.find(mistake.misconception);
  return found != syllabus.misconceptions.end() ? found->second.name : name_of(mistake);
}

void MistakeTally::add(const Record& record) {
  add_hints(record);
  const std::vector<MadeMistake> made = made_mistakes(record.openings);
  for (const auto& [problem, mistake, last, state] : made) {
    MistakeRow& row = mistakes_[{problem->id, mistake->id}];
    std::tie(row.problem, row.id, row.name) =
        std::tuple(problem->id, mistake->id, name_of(*mistake).in(lang_));
    row.who.insert(record.student.code);
    ++(state == MadeMistake::Making      ? row.holding
       : state == MadeMistake::Corrected ? row.corrected
                                         : row.repaired);
  }
  for (const MadeMistake& latest : ideas_behind(made)) {
    const Key key = latest.idea();
    IdeaRow& idea =
        ideas_
            .try_emplace(key, IdeaRow{key.second, idea_behind(*latest.mistake, syllabus_).in(lang_),
                                      key.first.empty()})
            .first->second;
    if (latest.state == MadeMistake::Making) {
      idea.who.insert(record.student.code);
      idea.problems.insert(latest.problem->id);
    } else {
      ++(latest.state == MadeMistake::Corrected ? idea.corrected : idea.repaired);
    }
  }
}

void MistakeTally::add_hints(const Record& record) {
  std::map<std::pair<Key, int>, bool> helped;
  for (const Opening& opening : record.openings) {
    for (std::size_t i = 0; i < opening.turns.size(); ++i) {
      const Reply& reply = opening.turns[i].reply;
      if (reply.hint_level > 0 && !reply.repeated)
        helped[{{opening.problem, reply.hinted}, reply.hint_level}] |=
            worked(Turns(opening.turns).subspan(i + 1), opening.turns[i]);
    }
  }
  for (const auto& [hint, right_after] : helped) {
    std::vector<HintRow>& rows = mistakes_[hint.first].hints;
    auto row = std::ranges::lower_bound(rows, hint.second, {}, &HintRow::level);
    if (row == rows.end() || row->level != hint.second) row = rows.insert(row, {hint.second, 0, 0});
    ++row->shown;
    row->right_after += right_after ? 1 : 0;
  }
}

std::vector<MistakeRow> MistakeTally::mistakes() const { return commonest_first(mistakes_); }
std::vector<IdeaRow> MistakeTally::held() const { return commonest_first(ideas_); }

}  // namespace misstep
