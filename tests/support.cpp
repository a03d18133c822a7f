#include "support.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "grading/variants.hpp"

namespace misstep::test {

std::string read_file(const std::filesystem::path& file) {
  std::ostringstream text;
  text << std::ifstream(file, std::ios::binary).rdbuf();
  return text.str();
}

const std::string braking_problem = read_file(SOURCE_DIR "/tests/data/bank/problems/braking.yaml");
const std::string braking_rubric = read_file(SOURCE_DIR "/tests/data/bank/rubrics/braking.yaml");

Library& library() {
  static Library own(SOURCE_DIR);
  return own;
}

Variant variant(const std::string& problem, std::uint64_t seed, const std::map<std::string, double>& given) {
  static std::map<std::string, std::shared_ptr<const Scheme>> schemes;
  if (!schemes.contains(problem)) schemes.emplace(problem, library().today(problem)->scheme);
  return with_numbers(draw_variant(schemes.at(problem), seed), given);
}

Variant load(const std::string& problem, const std::string& rubric) {
  return draw_variant(std::make_shared<const Scheme>(
                          load_problem({"p", {"problems/p.yaml", problem}, {"rubrics/p.yaml", rubric}})),
                      0);
}

Result grade(const Variant& variant, const std::string& part, const std::string& answer,
             const OtherAnswers& earlier) {
  return misstep::grade(variant, part_named(variant.problem(), part), answer, earlier);
}

Result grade(const std::string& problem, const std::string& part, const std::string& answer,
             const OtherAnswers& earlier) {
  return grade(variant(problem), part, answer, earlier);
}

std::string summary(const Result& result) {
  std::string text(name_of(result.verdict));
  for (const std::string& id : result.mistakes) text += ' ' + id;
  return result.slip ? text + " slip:" + result.slip->step : text;
}

boost::test_tools::assertion_result says(const std::string& text, const std::string& piece) {
  boost::test_tools::assertion_result result(text.find(piece) != std::string::npos);
  result.message() << "looked for \"" << piece << "\" in \"" << text << '"';
  return result;
}

std::string failure_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const std::exception& error) {
    return error.what();
  }
  return "";
}

std::string replaced(std::string text, const std::string& old_piece, const std::string& new_piece) {
  BOOST_TEST_REQUIRE(says(text, old_piece));
  return text.replace(text.find(old_piece), old_piece.size(), new_piece);
}

Scratch::Scratch() {
  std::string name = std::filesystem::temp_directory_path() / "misstep-test-XXXXXX";
  BOOST_TEST_REQUIRE(mkdtemp(name.data()) != nullptr);
  folder = name;
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(folder, ignored);
}

void Scratch::write(const std::string& name, const std::string& text) const {
  std::filesystem::create_directories((folder / name).parent_path());
  std::ofstream(folder / name, std::ios::binary) << text;
}

Run shell(const Scratch& scratch, const std::string& command) {
  scratch.write("command.sh", command);
  const std::string line =
      fmt::format("cd '{}' && PATH='{}':$PATH bash command.sh >out.txt 2>err.txt </dev/null",
                  scratch.folder.string(), std::filesystem::path(PROGRAM).parent_path().string());
  const int status = std::system(line.c_str());
  return {WEXITSTATUS(status), read_file(scratch.folder / "out.txt"), read_file(scratch.folder / "err.txt")};
}

}  // namespace misstep::test
