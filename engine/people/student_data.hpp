#pragma once

#include "people/roll.hpp"

namespace misstep {

struct KeptTurn {
  Id id;
  std::string time, part;
  std::string_view move;
  std::string answer, read_as;
  Nullable<std::string_view> verdict;
  double score;
  Ids mistakes;
  bool sure;
  ByName<std::string> feedback;
  std::optional<Slip> slip;
  std::optional<Override> override;
  std::vector<std::string> working;
  MISSTEP_FIELDS(id, time, part, move, answer, read_as, verdict, score, mistakes, sure, feedback, slip,
                 override, working)
};

struct KeptOpening {
  std::string problem;
  Nullable<Id> assignment;
  std::uint64_t seed;
  std::map<std::string, double> given;
  std::string time;
  std::vector<KeptTurn> attempts{};
  MISSTEP_FIELDS(problem, assignment, seed, given, time, attempts)
};

struct KeptQuestion {
  Id attempt;
  std::string text, reply;
  MISSTEP_FIELDS(attempt, text, reply)
};

/// All that is kept about one student, but for the hash of their password.
struct StudentData {
  std::string class_, id, name, email, canvas_id, login, section;
  bool active;
  std::vector<KeptOpening> openings{};
  std::vector<KeptQuestion> questions{};
  std::vector<ByName<std::string>> extensions{};
  std::optional<ByName<std::string>> platform{};
  MISSTEP_FIELDS(class_, id, name, email, canvas_id, login, section, active, openings, questions, extensions,
                 platform)
};

StudentData data_of(const Context& context, const Class& group, const Student& student);

}  // namespace misstep
