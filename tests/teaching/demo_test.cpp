#include "teaching/demo.hpp"

#include "classroom.hpp"

namespace misstep::test {
BOOST_AUTO_TEST_SUITE(demo_test)

BOOST_AUTO_TEST_CASE(a_demo_starts_on_a_bank_of_drafts) {
  const std::string head =
      "format: 1\ntitle: T\nstatement: S\ngiven: {a: {value: 2, from: 1, to: 4}, b: {value: 2, from: 1, to: "
      "4}}\n";
  const std::vector<std::string> drafts{
      "parts: {p: {ask: A, answer: (a + 20) * b / (b + 1)}}",
      "require: [a > 9]\nparts: {p: {ask: A, answer: a}}",
      "parts: {p: {ask: A, answer: sqrt(-a)}}",
      "parts: {p: {ask: A, kind: choice, options: {x: X, y: Y}, answer: {x: a > 0, y: b > 0}}}",
      "parts: {p: {ask: A, answer: a - a}}",
      "parts: 'broken"};
  for (const std::string& draft : drafts) {
    Classroom room;
    room.scratch.write("chapters.yaml",
                       "format: 1\nchapters: [{title: C, problems: [braking, braking, gone]}]");
    room.edit(head + draft, "");
    BOOST_TEST(failure_of([&] { prepare_demo(room.context()); }) == "", draft);
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace misstep::test
