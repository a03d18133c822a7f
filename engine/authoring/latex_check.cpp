#include "authoring/latex_check.hpp"

#include "authoring/katex.hpp"
#include "bank/markup.hpp"
#include "bank/text.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace misstep {
namespace {

/// The interpreter reads about 1,500 bytes of dense LaTeX in a second, for all authors in turn.
constexpr std::size_t most_in_a_formula = 1500;
constexpr std::size_t most_in_a_file = 8000;

struct LatexFinding {
  std::string_view piece;
  Complaint wrong;
};

/// With a number in braces for each blank, as long as the blank, so that every byte keeps its place.
std::string with_stand_ins(std::string text) {
  for (std::size_t open = find_blank(text, 0); open != std::string::npos; open = find_blank(text, open + 1)) {
    const std::size_t close = text.find("}}", open);
    if (close != std::string::npos) text.replace(open + 1, close - open, close - open, '7');
  }
  return text;
}

/// The backslash that starts `latex`, with the letters after it.
std::string_view command_at(std::string_view latex) {
  std::size_t end = 1;
  while (end < latex.size() && is_letter(latex[end])) ++end;
  return latex.substr(0, end);
}

bool is_unknown_command(const std::optional<LatexError>& error) {
  return error && error->message.starts_with("Undefined control sequence");
}

std::optional<LatexFinding> finding_in_formula(const MathSpan& math) {
  const std::string_view latex = math.latex;
  for (std::size_t at = 0; at < latex.size(); at += latex[at] == '\\' ? 2 : 1) {
    if (latex[at] == '%' && !contains(latex.substr(at), '\n'))
      return LatexFinding{latex.substr(at, 1), complaint("latex-comment")};
  }
  const std::optional<LatexError> error = latex_error(std::string(latex), math.displayed);
  if (!error) return std::nullopt;
  const std::string_view rest = error->at < latex.size() ? latex.substr(error->at) : latex;
  if (const std::string_view command = command_at(rest); is_unknown_command(error) && command.size() > 1)
    return LatexFinding{command, complaint("latex-command", {{"command", std::string(command)}})};
  // The interpreter can cut a message in the middle of a character.
  return LatexFinding{
      rest, complaint("latex-broken", {{"detail", is_utf8(error->message) ? error->message : "?"}})};
}

/// A command is left in the prose by a missing $, by $ x $, and by \( \), which other systems use.
std::optional<LatexFinding> finding_in_prose(std::string_view prose) {
  if (!prose.starts_with('\\')) return std::nullopt;
  const std::string command(prose.starts_with("\\(") ? "\\(" : command_at(prose));
  if (command != "\\(" && (command.size() < 3 || is_unknown_command(latex_error(command, true))))
    return std::nullopt;
  return LatexFinding{prose.substr(0, command.size()), complaint("latex-in-prose", {{"command", command}})};
}

/// `read` counts the bytes so far. It stops at the first formula that would take too long.
void check_latex_in(const Yaml& value, std::size_t& read, std::vector<Fault>& faults) {
  for (const Yaml& item : value.items) {
    // An example's answer is what a student types, and is not drawn.
    if (&item != value.find("examples") || item.shape != Yaml::List) check_latex_in(item, read, faults);
  }
  const std::string text = with_stand_ins(value.scalar);
  for (const Markup& piece : split_markup(text)) {
    if (read > most_in_a_file) return;
    const bool is_math = piece.type == Markup::Math;
    read += is_math ? piece.text.size() : piece.text.starts_with('\\') ? command_at(piece.text).size() : 0;
    auto found = read > most_in_a_file || (is_math && piece.text.size() > most_in_a_formula)
                     ? LatexFinding{piece.text.substr(0, 1), complaint("latex-too-long")}
                 : is_math ? finding_in_formula(piece.math)
                           : finding_in_prose(piece.text);
    if (!found) continue;
    const auto begin = static_cast<int>(found->piece.data() - text.data());
    faults.emplace_back(value.place({begin, begin + static_cast<int>(found->piece.size())}),
                        std::move(found->wrong), true);
    // The rest of a formula without its dollar signs would be reported command by command.
    if (!is_math) break;
  }
}

}  // namespace

void check_latex(const SourceFile& file, std::vector<Fault>& faults) {
  std::size_t read = 0;
  check_latex_in(parse_yaml(file), read, faults);
}

}  // namespace misstep
