#include <xlsxwriter.h>

#include "report/sheets.hpp"
#include "support.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(limits_test)

namespace {

/// Sanitizers reserve terabytes of address space, so only a plain build can be capped.
#ifdef MISSTEP_SANITIZED
const std::string capped = "ulimit -t 60; ";
#else
const std::string capped = "ulimit -v 600000 -t 10; ";
#endif

}  // namespace

BOOST_FIXTURE_TEST_CASE(input_past_each_limit_is_refused_under_a_cap_on_memory_and_time, Scratch) {
  lxw_workbook* wide = workbook_new((folder / "wide.xlsx").c_str());
  lxw_worksheet* sheet = workbook_add_worksheet(wide, nullptr);
  for (lxw_row_t row = 0; row < 126; ++row) worksheet_write_string(sheet, row, 16'000, "x", nullptr);
  workbook_close(wide);
  write_xlsx({{"A", std::vector(1400, Cells{std::string(30'000, 'x')})}}, folder / "long.xlsx");
  const std::string helpers = R"sh(m() { misstep "$@" --db test.db 2>&1; }
    many() { yes "$1" | head -n "$2" | tr -d '\n'; }
    bank() { mkdir -p problems; cat > problems/p.yaml; m check --bank .; }
    head='format: 1\ntitle: t\nstatement: s\nparts: {p: {ask: a, answer: 1}}\n'
  )sh";
  const std::map<std::string, std::string> cases{
      {"m compare 1 $(many 1 2001)", "2000"},
      {"m compare 1 $(many '(' 900)1", "Not graded"},
      {"m compare 1 '9^9^9^9'", "too large"},
      {"m compare x '(x+9)^(9^99)!' --kind expression", "Not graded"},
      {"head -c 900000000 /dev/zero | m compare --batch -", "limit of 1000000"},
      {"many '[' 500000 | m compare --batch -", "20 deep"},
      {R"((echo -n '{'; seq 3000 | sed 's/.*/"&":1,/' | tr -d '\n') | m compare --batch -)", "2000 keys"},
      {"many '#' 1000001 | bank", "larger than"},
      {"many '[' 900000 | bank", "nests more than"},
      {R"((printf "$head"; echo "steps: {s: $(many '1+' 3000)1}") | bank)", "4000 bytes"},
      {R"((printf "$head"; echo "steps:"; seq 400 | sed 's/.*/  s&: 1/') | bank)", "300 givens and steps"},
      {R"((printf "${head%parts*}parts:\n"; seq 51 | sed 's/.*/  p&: {ask: a, answer: 1}/') | bank)",
       "to 50 parts"},
      {R"sh((printf "$head"; echo 'steps: {"f(a, b, c, d, g, h, k)": a}') | bank)sh", "6 arguments"},
      {R"(mkdir rubrics; (printf 'format: 1\nmistakes:\n'; seq 101 | sed 's/.*/  m&: {}/') > rubrics/p.yaml
          printf "$head" | bank; rm -r rubrics)",
       "100 mistakes"},
      {"misstep show fuel-economy --seed 9007199254740992 2>&1", "9007199254740991"},
      {"m mastery fit /dev/zero", "limit of 200000000"},
      {"m roster import wide.xlsx", "too many cells"},
      {"m roster import long.xlsx", "unpacks to more than 40000000"},
      {"m roster import /dev/zero", "limit of 5000000"},
      {"seq 20001 | m roster import -", "20000 rows"},
      {"m submit --student $(many x 101) fuel-economy why 1", "100 characters"}};
  for (const auto& [command, cause] : cases)
    BOOST_TEST(says(shell(*this, capped + helpers + command).out.substr(0, 400), cause));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
