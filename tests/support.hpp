#pragma once

#include <boost/test/unit_test.hpp>
#include <filesystem>
#include <functional>
#include <map>
#include <string>

#include "grading/grade.hpp"
#include "store/library.hpp"

namespace misstep::test {

/// The project's own bank.
Library& library();
Variant variant(const std::string& problem, std::uint64_t seed = 0,
                const std::map<std::string, double>& given = {});

/// The problem and rubric of tests/data/bank, which come from another subject.
extern const std::string braking_problem;
extern const std::string braking_rubric;
Variant load(const std::string& problem, const std::string& rubric = "");

Result grade(const Variant& variant, const std::string& part, const std::string& answer,
             const OtherAnswers& earlier = {});
Result grade(const std::string& problem, const std::string& part, const std::string& answer,
             const OtherAnswers& earlier = {});

/// The verdict, then the mistakes in the order given or the slip's step: "incorrect a b", "incorrect
/// slip:time".
std::string summary(const Result& result);

boost::test_tools::assertion_result says(const std::string& text, const std::string& piece);
inline boost::test_tools::assertion_result says(const Wording& words, const std::string& piece) {
  return says(words.in(Lang::En), piece);
}

/// The message of what `action` throws; empty if it throws nothing.
std::string failure_of(const std::function<void()>& action);

/// Requires that `text` holds `old_piece`.
std::string replaced(std::string text, const std::string& old_piece, const std::string& new_piece);

std::string read_file(const std::filesystem::path& file);

/// A folder that is removed afterward.
struct Scratch {
  Scratch();
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  void write(const std::string& name, const std::string& text) const;

  std::filesystem::path folder;
};

struct Run {
  int status;
  std::string out;
  std::string err;
};

/// Runs a shell command in the scratch folder, with `misstep` on the path.
Run shell(const Scratch& scratch, const std::string& command);

}  // namespace misstep::test
