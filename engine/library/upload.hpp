#pragma once

#include "library/access.hpp"

namespace misstep {

struct Uploaded {
  std::string file, id;
  std::string_view outcome;  ///< published, draft, or known if the teacher already has just this
  std::string fault{};       ///< why it is only a draft
  MISSTEP_FIELDS(file, id, outcome, fault)
};

/// Adds the problems of a zip, laid out as a bank's folder, to the teacher's library: all of them or none.
/// Those that pass their check are published. Slow.
std::vector<Uploaded> upload_problems(const Author& author, std::string_view zip, Lang lang);

}  // namespace misstep
