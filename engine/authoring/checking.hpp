#pragma once

#include "authoring/image_check.hpp"
#include "store/library.hpp"

namespace misstep {

struct BankCheck {
  struct Passed {
    std::string id;
    std::size_t variants;
    bool more_variants;
  };
  std::vector<Passed> passed;
  std::vector<Fault> faults;

  /// Of a check that has one which is no warning.
  [[nodiscard]] const Wording& first_error() const {
    return std::ranges::find(faults, false, &Fault::warning)->cause;
  }
};

/// Proves one problem and its rubric, and adds what it finds.
void check_problem(Library& library, const std::string& id, BankCheck& check);
void check_edition(Library& library, const std::shared_ptr<const Edition>& edition, const HasImage& has_image,
                   BankCheck& check);

/// For a problem that a program wrote, with no figures. Throws BankError with what `check` would fail it for.
void require_proof(const std::shared_ptr<const Scheme>& scheme);

/// Adds the faults of the files that span problems.
void check_syllabus(const Bank& bank, BankCheck& check);

struct FaultyProblem {
  std::string id;
  Wording first_fault;
};

/// Those that do not pass their check. Slow.
std::vector<FaultyProblem> faulty_among(Library& library, const std::vector<std::string>& ids);

struct FaultView {
  std::string file;
  int line, column;
  std::string cause, repair, message;
  bool warning;
  MISSTEP_FIELDS(file, line, column, cause, repair, message, warning)
};

FaultView fault_view(const Fault& fault, Lang lang);

}  // namespace misstep
