#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "base/complaint.hpp"

namespace misstep {

/// A place in an author's file. Lines and columns count from 1; line 0 means the whole file.
struct Place {
  std::string file;
  int line = 0;
  int column = 0;
  int width = 1;
  std::string source_line{};
};

/// Something that an author must mend: where, why, and how.
struct Fault {
  Fault(Place where, Complaint wrong, bool only_warning = false);

  Place place;
  Wording cause;
  Wording repair;
  bool warning;  ///< worth mending, though the problem passes
};

/// The place and cause, then the line with the repair under it.
std::string render(const Fault& fault, Lang lang = Lang::En);
std::string render(const std::vector<Fault>& faults, Lang lang = Lang::En);

/// Faults that stop a problem from loading.
struct BankError : std::runtime_error {
  explicit BankError(std::vector<Fault> found);
  std::vector<Fault> faults;
};

}  // namespace misstep
