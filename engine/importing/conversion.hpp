#pragma once

#include "bank/bank.hpp"
#include "importing/sources.hpp"

namespace misstep::importing {

/// A question as a problem that passes its check, or else the reason why it is none.
struct Converted {
  std::string name, category;
  std::string reason{};
  ProblemSource source{};
  std::map<std::string, std::string> images{};
  std::vector<std::string> notes{};
};

/// Slow. Threads may convert questions of the same Sources.
Converted convert(const Found& question, Lang lang);

/// The ids of problems, by the questions that they were made from.
using Origins = std::map<std::string, std::string>;

/// One for each question. Those that need no converting, being there already or a repeat, have their reason.
std::vector<Converted> sift(const Sources& sources, Origins known, Lang lang);

struct ImportReport {
  struct Imported {
    std::string id, name;
    std::vector<std::string> notes;
    MISSTEP_FIELDS(id, name, notes)
  };
  struct Skipped {
    std::string name, reason;
    MISSTEP_FIELDS(name, reason)
  };
  std::vector<Imported> imported{};
  std::vector<Skipped> skipped{};
  MISSTEP_FIELDS(imported, skipped)

  void add(const Converted& question);
};

}  // namespace misstep::importing
