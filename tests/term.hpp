#pragma once

#include <nlohmann/json.hpp>

#include "classroom.hpp"
#include "teaching/assigning.hpp"

namespace misstep::test {

inline constexpr Time hour = 3600;

/// 2027-03-14 00:00 UTC, the day on which New York's clocks go forward.
inline constexpr Time spring = 20891LL * 24 * hour;

struct Term : Classroom {
  Term() {
    now = spring - 48 * hour;
    student("s");
  }

  Id assign(const std::string& fields) {
    const Json request =
        Json::parse(R"({"title": "A", "problems": ["braking"], "course_numbers": true, )" + fields + "}");
    return set_assignment(staff(), Fields(request));
  }
  Seat exercise(const std::string& who, Id assignment, bool fresh = false) {
    return {context(), student(who), open_problem(context(), student(who), {"braking", assignment, fresh})};
  }
  double points(const std::string& who) { return exercise(who, 1).standing().points; }
  double score(std::size_t index) { return records().at(index).works.at(0).standing.score(); }
};

}  // namespace misstep::test
