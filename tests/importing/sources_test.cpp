#include <nlohmann/json.hpp>

#include "importing/questions.hpp"
#include "io/archive.hpp"

namespace misstep::test {
namespace {

std::string sum_question(const std::string& name, int sum) {
  return moodle_question("numerical", "Add them up.", moodle_answer(100, std::to_string(sum)), name);
}

struct ImportFolder : Scratch {
  nlohmann::json import(const std::string& files) {
    const Run run = shell(*this, "misstep import --bank bank --json " + files);
    BOOST_TEST_REQUIRE(run.status == 0, run.err);
    return nlohmann::json::parse(run.out);
  }
};

}  // namespace

BOOST_AUTO_TEST_SUITE(sources_test)

BOOST_FIXTURE_TEST_CASE(each_question_is_listed_and_a_second_import_changes_nothing, ImportFolder) {
  write("in/a.XML",
        "\xEF\xBB\xBF" +
            moodle_quiz(R"(<question type="category">)" + xml_text("category", "$course$/top/Sums") +
                        "</question>" + sum_question("¿Cuánto es?", 3) + sum_question("¿Cuánto es?", 4) +
                        moodle_question("ddmarker", "Drag", "")));
  write("in/notes.xml", "<notes/>");
  const nlohmann::json first = import("in");
  BOOST_TEST(first["imported"].size() == 2);
  BOOST_TEST(first["imported"][1]["id"] == "cuánto-es-2");
  BOOST_TEST(first["skipped"].size() == 1);
  BOOST_TEST(says(read_file(folder / "bank/chapters.yaml"), "Sums"));
  BOOST_TEST(shell(*this, "misstep check --bank bank").status == 0);

  const std::string edited =
      replaced(read_file(folder / "bank/problems/cuánto-es.yaml"), "Add them", "Sum them");
  write("bank/problems/cuánto-es.yaml", edited);
  const nlohmann::json second = import("in/a.XML");
  BOOST_TEST(second["imported"].empty());
  BOOST_TEST(second["skipped"].size() == 3);
  BOOST_TEST(read_file(folder / "bank/problems/cuánto-es.yaml") == edited);
}

BOOST_FIXTURE_TEST_CASE(a_bad_file_is_refused_with_nothing_imported, ImportFolder) {
  const std::string good = moodle_quiz(sum_question("Sum", 3));
  std::string deep;
  for (int level = 0; level < 5000; ++level) deep = "<b>" + deep + "</b>";
  write("good.xml", good);
  const std::vector<std::pair<std::string, std::string>> files{
      {good.substr(0, good.size() / 2), "cut short"},
      {moodle_quiz(deep), "100 deep"},
      {R"(<!DOCTYPE quiz [<!ENTITY a "b">]>)" + good, "entities"},
      {replaced(good, "Add", "\xC0\xFF"), "UTF-8"},
      {"PK nonsense", "zip"},
      {zip_of({{"../quiz.xml", good}}), "outside itself"},
      {"words", "No questions"}};
  for (const auto& [bytes, cause] : files) {
    write("bad.xml", bytes);
    const Run run = shell(*this, "misstep import --bank bank good.xml bad.xml");
    BOOST_TEST(run.status != 0);
    BOOST_TEST(says(run.err, cause));
    BOOST_TEST(!std::filesystem::exists(folder / "bank"));
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
