#pragma once

#include <nlohmann/json.hpp>

#include "classroom.hpp"
#include "io/json.hpp"
#include "study/exercise_view.hpp"
#include "study/overview.hpp"
#include "teaching/assigning.hpp"
#include "working/derivation.hpp"

namespace misstep::test {

/// A class on the project's own bank.
struct Course : Classroom {
  Course() { bank = std::make_unique<Library>(SOURCE_DIR); }

  Id assign(Json request) {
    request["title"] = "A";
    return set_assignment(staff(), Fields(request));
  }
  Id open(const std::string& who, const OpeningRequest& request) {
    return open_problem(context(), student(who), request);
  }
  Turn act(const std::string& who, Id opening, const Action& action) {
    return make_move(context(), student(who), opening, action);
  }
  WorkView work(const std::string& who) { return work_view(context(), student(who), {}); }
  ExerciseView view(const std::string& who, Id opening) {
    return exercise_view({context(), student(who), opening}, {});
  }

  /// On the course's numbers.
  Turn practise(const std::string& who, const std::string& problem, const std::string& part,
                const std::string& text) {
    return submit(context(), {"c", who, problem, 0, {Move::Answer, part, text}}).turn;
  }

  /// Gives the right answer to each part that is not yet solved.
  void solve(const std::string& who, Id id) {
    const Opening opening = opening_by_id(context(), id).value();
    const Standing standing = standing_of(opening);
    for (std::size_t i = 0; const Question& part : opening.parts_asked()) {
      if (!standing.parts[i++].solved)
        act(who, id, {Move::Answer, part.id, written_last_line(opening.variant, part)});
    }
  }
};

}  // namespace misstep::test
