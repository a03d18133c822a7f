#pragma once

#include "course/fields.hpp"
#include "grading/result.hpp"
#include "store/library.hpp"

namespace misstep {

// What can be done with a bank alone. Nothing here is stored.

Json to_json(const Result& result, Lang lang);

/// The variant that a request's `seed` and `given` name.
Variant variant_for(const Edition& edition, const Fields& request);

/// Grades `answer` to `part`, given the `earlier` answers.
Json try_answer(const Edition& edition, const Fields& request, Lang lang);

/// Compares `answer` with `expected`.
Json try_pair(const Fields& request, Lang lang);

/// A variant as a student meets it and, with `solution`, its answers.
Json show_variant(const Variant& variant, bool solution, Lang lang);

struct BankCheck {
  struct Passed {
    std::string id;
    std::size_t variants;
    bool more_variants;
  };
  std::vector<Passed> passed;
  std::vector<Fault> faults;
};

/// Proves one problem and its rubric, and adds what it finds.
void check_problem(Library& library, const std::string& id, BankCheck& check);

struct FaultyProblem {
  std::string id;
  std::string first_fault;
};

/// Those that do not pass their check. Slow.
std::vector<FaultyProblem> faulty_among(Library& library, const std::vector<std::string>& ids);

Json to_json(const Fault& fault);

}  // namespace misstep
