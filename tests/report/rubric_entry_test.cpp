#include "bank/yaml_writing.hpp"

#include "support.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(rubric_entry_test)

BOOST_AUTO_TEST_CASE(an_entry_is_added_last_however_the_rubric_is_laid_out) {
  const RubricEntry entry{"new", {{"mean_speed", "v"}}, everywhere("N"), everywhere("It's {so}?")};
  const std::string old = "old: {instead: {total: braking}, hints: ['a }', it's b]}";
  const std::vector<std::string> rubrics{"",
                                         "# kept",
                                         "format: 1 # kept\n...\n",
                                         "format: 1\nmistakes: {} # kept\nnear: 3%\n",
                                         "format: 1\nmistakes: { }\n",
                                         "format: 1\nmistakes:\n  # kept\nnear: 3%\n",
                                         "format: 1\nmistakes: null",
                                         "mistakes: ~ # kept\nformat: 1\n",
                                         "format: 1\nmistakes: {" + old + "}\nnear: 3%\n",
                                         "format: 1\nmistakes: {\n  " + old + ", # kept }\n  }\n",
                                         "  format: 1\n  mistakes:\n      " + old + "\n...\n",
                                         "{format: 1}",
                                         R"({"format": 1, "mistakes": {}})",
                                         "{mistakes: {" + old + "}, format: 1}"};
  for (const std::string& rubric : rubrics) {
    const std::string added = with_entry(rubric, entry);
    const auto had = [&](const char* piece) { return rubric.find(piece) != std::string::npos; };
    BOOST_TEST_CONTEXT(added) {
      const Variant van = load(braking_problem, added);
      BOOST_TEST_REQUIRE(van.problem().mistakes.size() == (had("old") ? 2U : 1U));
      BOOST_TEST(van.problem().mistakes.back().id == "new");
      if (had("# kept")) BOOST_TEST(says(added, "# kept"));
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
