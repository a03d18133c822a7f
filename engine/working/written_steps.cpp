#include "working/written_steps.hpp"

#include "answer/words.hpp"
#include "base/strings.hpp"
#include "working/if_decided.hpp"
#include "working/line_reader.hpp"
#include "working/line_text.hpp"

namespace misstep {
namespace {

constexpr std::size_t most_steps_in_a_line = 10;

/// The pieces between those `joints` that have a statement on each side, as in 2x = 6 ⇒ x = 3.
std::vector<std::string_view> split_steps(std::string_view typed, const Words& joints) {
  const auto is_statement = [](std::string_view text) {
    const auto count = [text](std::string_view signs) {
      return std::ranges::count_if(text, [signs](char c) { return contains(signs, c); });
    };
    static const Words in_latex{"\\le", "\\leq", "\\ge", "\\geq", "\\ne", "\\neq", "\\in", "\\lt", "\\gt"};
    return count("([{") == count(")]}") &&
           (has_sign(text) || find_word(text, in_latex) || find_word(text, words("no real")) ||
            find_word(text, words("all real")));
  };
  std::vector<std::string_view> steps;
  std::size_t begin = 0;
  for (WordPlace joint = find_word(typed, joints); joint;) {
    const WordPlace next = find_word(typed, joints, joint.end());
    const std::string_view before =
        without_trailing(typed.substr(begin, joint.at - begin), {"\\quad", "and"}, ",;");
    if (is_statement(before) && is_statement(typed.substr(0, next.at).substr(joint.end()))) {
      steps.push_back(before);
      begin = joint.end();
    }
    joint = next;
  }
  steps.push_back(typed.substr(begin));
  return steps;
}

class StepReader {
 public:
  StepReader(std::optional<Line> start, std::span<const Variable> known)
      : reader_(known), above_(std::move(start)) {}

  void add(WrittenSteps::Source source, const Words& joints) {
    const std::vector<std::string_view> pieces = split_steps(source.text, joints);
    const auto taken = std::ranges::count(steps_.sources, source.line, &WrittenSteps::Source::line);
    if (taken + pieces.size() > most_steps_in_a_line) return keep(source, {});
    for (const std::string_view& piece : pieces) {
      const std::size_t known = reader_.variables.size();
      Readings read = if_decided([&] {
                        return reader_.readings(piece, above_ ? &*above_ : nullptr);
                      }).value_or(Readings{});
      // As in "put x = 3 in (1) ⇒ 3 + y = 5".
      const bool is_remark =
          &piece != &pieces.back() && above_ && (read.empty() || reader_.variables.size() > known + 1);
      const bool has_more_steps =
          (read.empty() || !read[0].supposed) && split_steps(piece, words("so")).size() > 1;
      if (is_remark || has_more_steps) reader_.variables.resize(known);
      if (has_more_steps) {
        add({source.line, piece}, words("so"));
      } else if (!is_remark) {
        keep({source.line, piece}, std::move(read));
      }
    }
  }

  WrittenSteps finish() && {
    steps_.variables = std::move(reader_.variables);
    return std::move(steps_);
  }

 private:
  void keep(WrittenSteps::Source source, Readings read) {
    if (!read.empty() && read[0].type != Line::Definition) above_ = read[0];
    steps_.sources.push_back(source);
    steps_.readings.push_back(std::move(read));
  }

  LineReader reader_;
  std::optional<Line> above_;
  WrittenSteps steps_;
};

}  // namespace

WrittenSteps read_steps(std::span<const std::string> lines, const std::optional<Line>& start,
                        std::span<const Variable> known) {
  StepReader reader(start, known);
  for (std::size_t i = 0; i < lines.size(); ++i) reader.add({i, lines[i]}, words("arrow"));
  return std::move(reader).finish();
}

}  // namespace misstep
