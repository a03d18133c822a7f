#include <regex>
#include <set>

#include "base/catalogue.hpp"
#include "base/data_files.hpp"
#include "base/strings.hpp"
#include "support.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(loader_test)

namespace {

std::string fault_in_problem(const std::string& old_piece, const std::string& new_piece) {
  return failure_of([&] { load(replaced(braking_problem, old_piece, new_piece), braking_rubric); });
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_fault_gives_the_place_the_cause_and_the_repair) {
  BOOST_TEST(failure_of([] {
               load(braking_problem, replaced(braking_rubric, "{mean_speed: v}", "{meanspeed: v}"));
             }) ==
             "rubrics/p.yaml:5:15: there is no step \"meanspeed\" in problems/p.yaml\n"
             "    instead: {meanspeed: v}\n"
             "              ^~~~~~~~~ did you mean \"mean_speed\"?");
}

BOOST_AUTO_TEST_CASE(each_kind_of_fault_is_named_at_its_line) {
  const std::vector<std::array<std::string, 4>> cases{
      {"statement:", "statment:", ":17:1:", "did you mean \"statement\""},
      {"  mean_speed: v / 2", "  time: v / 2", ":11:3:", "already on line 10"},
      {"v / a", "v / b", ":10:13:", "no given or step \"b\""},
      {"v / a", "total / a", ":10:", "cycle"},
      {"delay: 0.8", "delay: &d 0.8", ":7:", "aliases"},
      {", ko: 급정거", "", ":2:", "Korean translation is missing"},
      {"  time:", "\ttime:", ":10:1:", "tab"},
      {"How long are its skid marks?", R"("$\frac12$?")", ":20:", "loses its backslash"},
      {"{{v}}", "{{w}}", ":17:23:", "\"w\""},
      {"v > 2 * a", "mod(v, 2) == 0", ":8:11:", "a comma ends the formula"},
      {"its skid marks?", "those of van #2?", ":20:", "start of a comment"},
      {"format: 1", "format: 2", ":1:", "reads format 1"},
      {"by: 2", "by: 0", ":5:", "range"},
      {"delay: 0.8", "delay: 0,8", ":7:", "not a number"}};
  for (const auto& [old_piece, new_piece, place, cause] : cases) {
    BOOST_TEST(says(fault_in_problem(old_piece, new_piece), "problems/p.yaml" + place));
    BOOST_TEST(says(fault_in_problem(old_piece, new_piece), cause));
  }
}

BOOST_AUTO_TEST_CASE(a_file_as_people_save_it_loads_the_same) {
  std::string saved = replaced(braking_problem, "delay: 0.8", "delay: '0.8'");
  replace_all(saved, "\n", "  \r\n");
  BOOST_TEST(summary(grade(load("\xEF\xBB\xBF" + saved, braking_rubric), "total", "96")) ==
             "incorrect kept-full-speed");
}

BOOST_AUTO_TEST_CASE(a_korean_particle_fits_the_number_before_it) {
  const Variant van = load(replaced(braking_problem, "How long are its skid marks?",
                                    "'{{a}}을 {{v}}를 $N(1, {{v}})$가 {{v + 1}}으로'"));
  BOOST_TEST(fill(van.problem().parts[0].ask, van.scope()).in(Lang::Ko) == "5를 20을 $N(1, 20)$이 21로");
}

BOOST_AUTO_TEST_CASE(a_file_cut_off_anywhere_loads_or_is_refused) {
  std::size_t refused = 0;
  for (std::size_t size = 0; size < braking_problem.size(); ++size) {
    try {
      load(braking_problem.substr(0, size));
    } catch (const BankError&) {
      ++refused;
    }
  }
  BOOST_TEST(refused >= braking_problem.find("answer: braking"));
}

BOOST_AUTO_TEST_CASE(a_file_past_the_limits_is_refused) {
  BOOST_TEST(says(failure_of([] { load(std::string(5000, '[')); }), "nests more than"));
  BOOST_TEST(says(failure_of([] { load(braking_problem + std::string(1'000'000, '#')); }), "larger than"));
  BOOST_TEST(!failure_of([] { load("[1],"); }).empty());
}

BOOST_AUTO_TEST_CASE(every_text_has_the_same_blanks_in_both_languages) {
  const auto blanks = [](const std::string& text) {
    const std::regex blank(R"(\{\w+\})");
    return std::set<std::string>(std::sregex_token_iterator(text.begin(), text.end(), blank), {});
  };
  for (const auto& [path, text] : data_files()) {
    if (!path.starts_with("text/")) continue;
    for (const auto& [key, words] : catalogue(std::filesystem::path(path).stem())) {
      BOOST_TEST((!words.in(Lang::Ko).empty() && blanks(words.in(Lang::En)) == blanks(words.in(Lang::Ko))),
                 path << ": " << key);
    }
  }
}

BOOST_AUTO_TEST_CASE(every_text_that_the_code_names_exists) {
  const std::regex named_in_full(
      R"re("(answer|grade|slip|tutor|refusal|cli|rule|working)\.([a-z-]*[a-z])")re");
  const std::regex refused(R"re(Refusal(?:\(| \w+\()Refusal::\w+,\s+"([a-z-]+)")re");
  const std::regex complained(R"re((complaint|unknown_name|fault_text)\(\s*"([a-z.-]+)")re");
  int found = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(SOURCE_DIR "/engine")) {
    if (entry.path().extension() != ".cpp") continue;
    const std::string code = read_file(entry.path());
    for (std::sregex_iterator match(code.begin(), code.end(), named_in_full), end; match != end;
         ++match, ++found) {
      BOOST_TEST(catalogue(match->str(1)).contains(match->str(2)), match->str());
    }
    for (std::sregex_iterator match(code.begin(), code.end(), refused), end; match != end; ++match, ++found) {
      BOOST_TEST(catalogue("refusal").contains(match->str(1)), match->str());
    }
    for (std::sregex_iterator match(code.begin(), code.end(), complained), end; match != end; ++match) {
      BOOST_TEST(catalogue("fault").contains(match->str(2)), match->str());
      if (match->str(1) == "complaint")
        BOOST_TEST(catalogue("fault").contains(match->str(2) + ".repair"), match->str());
    }
  }
  BOOST_TEST(found > 50);
}

BOOST_AUTO_TEST_CASE(a_terminal_shows_a_fraction_with_only_the_brackets_that_it_needs) {
  BOOST_TEST(for_terminal(R"($\frac{dx}{dt} = -\frac{Dx}{1 + 2Dt}$)") == "dx/dt = -Dx/(1 + 2Dt)");
  BOOST_TEST(for_terminal(R"($\frac{a + b}{\sigma^2}$)") == "(a + b)/σ²");
  BOOST_TEST(for_terminal(R"($\frac{a}{b} c$)") == "(a/b) c");
  BOOST_TEST(for_terminal("$x^{4} + x^{2} + x^{25} + e^{2x}$") == "x^4 + x² + x^25 + e^(2x)");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
