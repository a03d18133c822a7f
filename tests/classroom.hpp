#pragma once

#include "course/office.hpp"
#include "course/study.hpp"
#include "support.hpp"

namespace misstep::test {

/// A database and a bank of one problem, which a test may edit.
struct Classroom {
  Classroom() { edit(braking_problem, braking_rubric); }

  void edit(const std::string& problem, const std::string& rubric) {
    scratch.write("problems/braking.yaml", problem);
    scratch.write("rubrics/braking.yaml", rubric);
    bank = std::make_unique<Library>(scratch.folder);
  }

  Course course() { return {db, *bank, now}; }
  Class group() { return class_named(db, "c"); }
  Student student(const std::string& code) { return enrol(db, "c", code).student; }
  Office office() { return {course(), group(), "teacher"}; }
  ClassRecord everyone() { return load_class(db, *bank, group()); }

  Turn answer(const std::string& who, const std::string& part, const std::string& text,
              std::uint64_t seed = 0) {
    return submit(course(), {"c", who, "braking", seed, {Move::Answer, part, text}}).turn;
  }

  Scratch scratch;
  Database db{scratch.folder / "test.db"};
  std::unique_ptr<Library> bank;
  Time now = 1'800'000'000;
};

}  // namespace misstep::test
