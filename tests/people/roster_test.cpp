
#include "classroom.hpp"
#include "io/files.hpp"
#include "io/json.hpp"
#include "people/enrolment.hpp"
#include "report/sheets.hpp"
#include "support.hpp"
#include "teaching/practice_log.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(roster_test)

namespace {

std::string to_xlsx(const std::vector<Sheet>& sheets) {
  const ScratchFile file;
  write_xlsx(sheets, file.path());
  return read_file(file.path());
}

std::string people_in(const std::string& bytes, const std::string& encoding = "UTF-8",
                      const RosterChoices& choices = {}) {
  std::string people;
  for (const auto& [student, row] : read_roster(bytes, encoding, choices).students)
    people += student.code + '=' + student.name + ';';
  return people;
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_list_reads_the_same_however_it_was_saved) {
  const std::vector<std::string> lists{
      "id,name\n007,가나\n008,Ab Cd\n",
      "\xEF\xBB\xBFSTUDENT ID;Full Name;\r\n007; 가나 ;\r\n;;\r\n008;\"Ab Cd\";\r\nTotal;2;\r\n",
      "Name\tStudent no.\n가나\t007\nAb Cd\t008",
      "007\t가나\n008\tAb Cd\n",
      "```csv\nid,name\n007,가나\n008,Ab Cd\n```\n",
      "sep=|\rid|name\r=\"007\"|가나\r'008|Ab\u00A0Cd\r",
      ("출석부, 1학기\n\n번호,학 번,성명,주소\n1,007,\u1100\u1161나,x\n"
       "번호,학 번,성명,주소\n2,008,Ab Cd,y\n총 2명,,,\n"),
      "First name,Surname,ID number,Email address\n나,가,007,a@example.org\nAb,Cd,008,b@example.org\n",
      ("Student,ID,SIS User ID,SIS Login ID,Section,Quiz (1)\n  Points Possible,,,,,5\n"
       "가나,1,007,x,A,\nAb Cd,2,008,y,A,\n\"Student, Test\",9,,z,A,\n"),
      "id,name\n007,가나\n007,가나\n008,Ab Cd\nTotal students,2\nPrinted on 2 March\n",
      "id,name,Status\n006,Ef,Dropped\n007,가나,Enrolled\n008,Ab Cd,\n009,Gh,WITHDRAWN\n",
      "학번,성명,학적,비고\n006,다라,휴학,\n007,가나,재학,재수강\n008,Ab Cd,재학,\n009,마바,재학,수강취소\n",
      ("번호,학번,성명(국문),성명(영문),상태\n1,007,가나,x,복학(군휴학)\n2,００８,Ab Cd,y,재학\n"
       "3,009,다라,z,군휴학\n4,010,마바,w,수강취소(3/10)\n합계,40명,,,\n,담당교수,사아,,(인)\n"),
      "학번,성명（국문）\n007,가나\n008,Ab Cd\n",
      "id,name,Status\n007,가나,\n008,Ab Cd,\n009,Ef,Dropped (3 March)\nInstructor,Gh,\n",
      "Student Name,Student ID,Student SIS ID\n가나,1,007\nAb Cd,2,008\n",
      "Student,ID,SIS Login ID\n가나,1,007\nAb Cd,2,008\nProef,9,0123456789abcdef0123456789abcdef01234567\n",
      "Last Name,First Name,Username,Student ID\n가,나,a,007\nCd,Ab,b,008\nX,Y,x_previewuser,\n",
      "Last Name,First Name,ID,Quiz\nDate,,,2 March\nPoints,,,10\n가,나,007,1\nCd,Ab,008,2\n",
      to_xlsx({{"Notes", {{"Nothing here"}}},
               {"List", {{"Spring"}, {}, {"학번", "이름"}, {"007", "가나"}, {"008", "Ab Cd"}}}})};
  for (const std::string& list : lists) BOOST_TEST(people_in(list) == "007=가나;008=Ab Cd;");
  BOOST_TEST(people_in("id,name\n1,\x8C\x63", "CP949") == "1=똠;");
}

BOOST_AUTO_TEST_CASE(a_quotation_mark_inside_a_name_is_text) {
  BOOST_TEST(people_in("id\tname\n1\tAb \"Cd\" Ef\n2\t\"Gh\" Ij\n3\t\"K\"\"l\"\n") ==
             "1=Ab \"Cd\" Ef;2=\"Gh\" Ij;3=K\"l;");
}

BOOST_AUTO_TEST_CASE(a_teacher_may_choose_the_columns_and_the_rows) {
  const std::string list = "Wer;Kennung\nAb;007\nCd;008\nSumme;2\nEf;neu\n";
  BOOST_TEST(people_in(list, "UTF-8", {2, 1, 1, {4}, {5}}) == "007=Ab;008=Cd;neu=Ef;");
  BOOST_TEST(first_rows(list, "UTF-8").at(0).at(1) == "Kennung");
}

BOOST_FIXTURE_TEST_CASE(a_workbook_shows_its_ids_as_its_styles_do, Scratch) {
  const std::map<std::string, std::string> parts{
      {"xl/_rels/workbook.xml.rels",
       R"(<r><a Id="1" Target="s.xml"/><a Type="x/styles" Target="y.xml"/></r>)"},
      {"xl/workbook.xml", R"(<w><sheets><sheet name="A" r:id="1"/></sheets></w>)"},
      {"xl/y.xml", R"(<y><numFmts><numFmt numFmtId="9" formatCode="000_ ;[Red]-000"/></numFmts><cellXfs>
          <mc:AlternateContent><mc:Choice><xf/></mc:Choice><mc:Fallback><xf/></mc:Fallback></mc:AlternateContent>
          <xf numFmtId="9"/></cellXfs></y>)"},
      {"xl/s.xml",
       R"(<s><sheetData><row><c s="1"><v>7</v></c><c t="inlineStr"><is><t>Ab_x000D_</t></is></c></row></sheetData></s>)"}};
  for (const auto& [name, text] : parts) write(name, text);
  shell(*this, "cmake -E tar cf list.xlsx --format=zip xl");
  BOOST_TEST(people_in(read_file(folder / "list.xlsx")) == "007=Ab;");
}

BOOST_FIXTURE_TEST_CASE(an_id_is_one_student_however_it_is_typed, Classroom) {
  for (const char* id : {"007", "007\u00A0", "００７", "\u200B007"}) answer(id, "braking", "1");
  BOOST_TEST(records().size() == 1U);
}

BOOST_AUTO_TEST_CASE(a_list_that_could_be_misread_is_refused) {
  const Sheet list{"A", {{"id", "name"}, {"1", "x"}}};
  const std::map<std::string, std::string> cases{
      {"id,name\n1,\xB0\xA1", "CP949"},
      {"id,name\n1,a\n1,b\n", "Rows 2 and 3"},
      {"id,name\n1,a\n,b\n", "Row 3 has a name but no id"},
      {"id,name\n2.02701E+09,a\n", "spreadsheet"},
      {"id,name\n1,Cd, Ab\n", "more cells"},
      {"id,name\n1,\"a\n2,b\n", "quotation mark"},
      {"id,name\n1,a\n2;b\n", "not separated"},
      {"학번,Student ID,name\n1,2,a\n", "either could be meant"},
      {"id,wer\n1,a\n", "header"},
      {"No,Kennung,Name\n1,A100,a\n2,A200,b\n", "Kennung"},
      {"id,name\n1,a\nid,name,email\n2,b,c\n", "two different headers"},
      {"Student ID,Student Number,name\n\n1,2,a\n", "either could be meant"},
      {"colour,shape\nred,round\n", "header"},
      {"id,name\n", "students"},
      {"", "header"},
      {"\xD0\xCF\x11\xE0", ".xls"},
      {to_xlsx({list}).substr(0, 900), "not a whole"},
      {to_xlsx({list, {"B", list.rows}}), "both hold"},
      {std::string(5'000'001, 'x'), "limit"}};
  for (const auto& entry : cases)
    BOOST_TEST(says(failure_of([&] { read_roster(entry.first); }), entry.second));
}

BOOST_FIXTURE_TEST_CASE(an_import_is_previewed_applied_once_and_keeps_the_work_of_those_who_left, Classroom) {
  answer("001", "braking", "40");
  const Roster list = read_roster("id,name\n002,B\n003,C\n");
  BOOST_TEST(import_roster(staff(), list, {}).added.size() == 2U);
  BOOST_TEST(roster_view(db, group(), false).size() == 1U);
  BOOST_TEST(import_roster(staff(), list, {true, true}).missing[0].id == "001");
  BOOST_TEST(import_roster(staff(), list, {true, true}).unchanged == 2U);
  BOOST_TEST(roster_view(db, group(), false).size() == 2U);
  BOOST_TEST(says(failure_of([&] { import_roster(staff(), read_roster("id,name\n9,New\n2,B\n"), {true}); }),
                  "leading zeros"));
  BOOST_TEST(to_json(import_roster(staff(), read_roster("id,name\n001,A\n"), {true}).changed.at(0).changes) ==
             R"(["name","active"])");
  BOOST_TEST(records().size() == 3U);
  BOOST_TEST(records()[0].works.at(0).standing.points == 1);
}

BOOST_FIXTURE_TEST_CASE(erasing_a_student_leaves_no_trace_in_the_file, Scratch) {
  const Run run = shell(*this, R"(m() { misstep "$@" --db test.db; }
    m submit --student forget-me fuel-economy same-distance 123456789 && m submit --student other fuel-economy same-distance 1 &&
    m roster passwords forget-me && m student export forget-me | grep -q 123456789 && ! m student erase forget-me &&
    m student erase forget-me --yes && m report --json | grep -q '"attempts":1,' && ! grep -q 'forget-me\|123456789' test.db*)");
  BOOST_TEST(run.status == 0, run.err);
}

BOOST_FIXTURE_TEST_CASE(erasing_reaches_the_log_of_a_database_that_stays_open, Classroom) {
  answer("forget-me", "braking", "1");
  erase(staff(), "forget-me");
  for (const char* file : {"test.db", "test.db-wal"})
    BOOST_TEST(read_file(scratch.folder / file).find("forget-me") == std::string::npos);
}

BOOST_AUTO_TEST_CASE(a_practice_log_is_read_by_its_header_or_refused_by_its_row) {
  for (const char* log : {"student,skill,correct\na,s,1\nb,s,0\n",
                          "Log\nCorrect;Skill;Student\r\nTRUE;s;a\r\n\r\nfalse;s;b", "a,s,1\nb,s,0"}) {
    const std::vector<Observation> rows = read_practice_log(log);
    BOOST_TEST((rows.size() == 2 && rows[0].student == "a" && rows[0].right && !rows[1].right));
  }
  BOOST_TEST(says(failure_of([] { read_practice_log("student,skill,correct\na,s,1\nb,s,0.5\n"); }), "Row 3"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
