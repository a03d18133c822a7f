#pragma once

#include "people/staff.hpp"
#include "report/class_report.hpp"
#include "study/moves.hpp"
#include "study/opening.hpp"
#include "support.hpp"

namespace misstep::test {

/// A student's exercise, in which they can move.
struct Seat : Exercise {
  Seat(const Context& context, const Student& who, Id opening) : Exercise(context, who, opening) {}
  Turn act(const Action& action) { return make_move(context(), student(), opening().id, action); }
};

/// A database and a bank of one problem, which a test may edit.
struct Classroom {
  Classroom() { edit(braking_problem, braking_rubric); }

  void edit(const std::string& problem, const std::string& rubric) {
    scratch.write("problems/braking.yaml", problem);
    scratch.write("rubrics/braking.yaml", rubric);
    bank = std::make_unique<Library>(scratch.folder);
  }

  Context context() { return {db, *bank, now}; }
  Class group() { return class_named(db, "c"); }
  Student student(const std::string& code) { return enrol(db, "c", code).student; }
  Staff staff() { return {context(), group(), "teacher"}; }
  ClassReport report() { return class_report({context(), group()}, Lang::En); }

  std::vector<Record> records() {
    const ClassRecord all(context(), group());
    std::vector<Record> read;
    for (const Student& each : all.students) read.push_back(all.record_of(each));
    return read;
  }

  Turn answer(const std::string& who, const std::string& part, const std::string& text,
              std::uint64_t seed = 0) {
    return submit(context(), {"c", who, "braking", seed, {Move::Answer, part, text}}).turn;
  }

  Scratch scratch;
  Database db{scratch.folder / "test.db"};
  std::unique_ptr<Library> bank;
  Time now = 1'800'000'000;
};

}  // namespace misstep::test
