#include "working/written_steps.hpp"

#include "answer/words.hpp"
#include "base/strings.hpp"
#include "working/if_decided.hpp"
#include "working/line_text.hpp"
#include "working/worded_line.hpp"

namespace misstep {
namespace {

constexpr std::size_t most_steps_in_a_line = 10;

/// Past this many steps, no further line is parted.
constexpr std::size_t most_steps = 100;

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

/// The steps of a piece that has words between them, or just the piece. One that cannot be read as a whole is
/// also parted at a colon, and where it names a letter.
std::vector<std::string_view> split_at_words(std::string_view piece, bool is_read) {
  std::vector<std::string_view> steps = split_steps(piece, words("so"));
  if (steps.size() > 1 || is_read) return steps;
  if (steps = split_steps(piece, {"where", "with"}); steps.size() == 2) return {steps[1], steps[0]};
  if (steps = split_steps(piece, words("let")); steps.size() > 1) return steps;
  return split_steps(piece, word_at(trim(piece), 0, words("let")) > 0 ? Words{",", ":"} : Words{":"});
}

class StepReader {
 public:
  StepReader(std::optional<Line> start, std::span<const Variable> known)
      : plain_(known), reader_(plain_), above_(std::move(start)) {}

  void add(std::size_t line, std::span<const std::string_view> pieces, bool leads_on = false) {
    const auto taken = std::ranges::count(steps_.sources, line, &WrittenSteps::Source::line);
    if (taken + pieces.size() > (steps_.sources.size() < most_steps ? most_steps_in_a_line : 1))
      return keep({line, pieces.back()}, {});
    for (const std::string_view& piece : pieces) {
      const std::size_t known = plain_.variables.size();
      Readings read = if_decided([&] { return readings(piece); }).value_or(Readings{});
      const bool is_doubtful =
          read.empty() || (above_ && plain_.variables.size() > known + 1 && read[0].beside.empty());
      const bool names_in_passing =
          !read.empty() && read[0].type == Line::Condition && find_word(piece, words("let"));
      const bool is_followed = leads_on || &piece != &pieces.back();
      const std::vector<std::string_view> steps =
          !read.empty() && read[0].supposed ? std::vector{piece}
                                            : split_at_words(piece, !is_doubtful && !names_in_passing);
      // A remark, as in "put x = 3 in (1) ⇒ 3 + y = 5", is passed over.
      if (steps.size() > 1 || (is_followed && above_ && is_doubtful)) {
        plain_.variables.resize(known);
        if (steps.size() > 1) add(line, steps, is_followed);
      } else {
        keep({line, piece}, std::move(read));
      }
    }
  }

  WrittenSteps finish() && {
    steps_.variables = std::move(plain_.variables);
    return std::move(steps_);
  }

 private:
  Readings readings(std::string_view piece) {
    if (above_ && above_->type == Line::Condition && is_move_on_both_sides(piece)) return {};
    const bool goes_on = trim(piece).starts_with('=') && !trim(piece).starts_with("=>");
    return reader_.readings((goes_on ? unread_side_ : "") + std::string(piece), above_ ? &*above_ : nullptr);
  }

  void keep(WrittenSteps::Source source, Readings read) {
    const std::size_t sign = source.text.find('=');
    if (!read.empty()) unread_side_.clear();
    if (read.empty() && sign != std::string_view::npos && !trim(source.text).starts_with('='))
      unread_side_ = source.text.substr(0, sign);
    if (!read.empty() && read[0].type != Line::Definition) above_ = read[0];
    steps_.sources.push_back(source);
    steps_.readings.push_back(std::move(read));
  }

  LineReader plain_;
  WordedLineReader reader_;
  std::string unread_side_;  ///< the y′ of an unread y′ = u′v + uv′, of which a line "= …" speaks
  std::optional<Line> above_;
  WrittenSteps steps_;
};

}  // namespace

WrittenSteps read_steps(std::span<const std::string> lines, const std::optional<Line>& start,
                        std::span<const Variable> known) {
  StepReader reader(start, known);
  for (std::size_t i = 0; i < lines.size(); ++i) reader.add(i, split_steps(lines[i], words("arrow")));
  return std::move(reader).finish();
}

}  // namespace misstep
