#include "bank/quoting.hpp"

#include <array>

#include "bank/markup.hpp"
#include "base/strings.hpp"

namespace misstep {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool is_one_of(char c, std::string_view signs) { return contains(signs, c); }
bool is_quote(char c) { return c == '\'' || c == '"'; }

std::size_t start_of_line(std::string_view text, std::size_t at) {
  return at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
}

std::string_view letters_at(std::string_view text, std::size_t at) {
  std::size_t end = at;
  while (end < text.size() && is_letter(text[end])) ++end;
  return text.substr(at, end - at);
}

/// The length of the `key:` that starts the text; 0 if none does.
std::size_t key_length(std::string_view text) {
  const auto in_key = [](char c) {
    return is_letter(c) || is_digit(c) || !is_ascii(c) || is_one_of(c, "_-.()");
  };
  const std::size_t colon = std::ranges::find_if_not(text, in_key) - text.begin();
  const std::string_view rest = text.substr(colon);
  return colon > 0 && (rest == ":" || rest.starts_with(": ") || rest.starts_with(":\n")) ? colon + 1 : 0;
}

/// Whether a further line of the quoted text is a key or an item, and stands too far left to be part of it.
bool swallows_keys(std::string_view text, std::size_t open, std::size_t close) {
  const std::size_t line = start_of_line(text, open);
  const std::size_t first_word = text.find_first_not_of(" -", line);
  const std::size_t dash = text.substr(line, open - line).rfind('-');
  const std::size_t least_indent = first_word < open ? first_word - line + 1
                                   : dash != nowhere ? dash + 1
                                                     : open - line;
  for (std::size_t end = text.find('\n', open); end < close; end = text.find('\n', end + 1)) {
    const std::size_t word = text.find_first_not_of(' ', end + 1);
    const std::string_view rest = text.substr(word);
    if (word - end - 1 < least_indent && (key_length(rest) > 0 || rest.starts_with("- "))) return true;
  }
  return false;
}

Fault unclosed_quote(const SourceFile& file, std::size_t open, std::size_t close) {
  const int opened_on = place_at(file, open).line;
  const int closed_on = close == nowhere ? opened_on : place_at(file, close).line;
  return {place_at(file, open),
          complaint(closed_on == opened_on ? "unclosed-quote" : "runaway-quote",
                    {{"quote", file.text.substr(open, 1)}, {"line", std::to_string(closed_on)}})};
}

Fault lost_backslash(const SourceFile& file, std::size_t backslash) {
  const std::string_view word = letters_at(file.text, backslash + 1);
  const std::string command = word.empty() ? file.text.substr(backslash + 1, 1) : std::string(word);
  return {place_at(file, backslash), complaint("lost-backslash", {{"command", command}})};
}

/// Whether the escape at the start of `rest` was meant as LaTeX. `math` is the formula that it is in, if any.
bool is_meant_as_latex(std::string_view rest, const std::optional<MathSpan>& math) {
  static const std::vector<std::string_view> commands = split(
      "natural ncong nearrow neg negmedspace negthickspace negthinspace newcommand newline nexists ngeq "
      "ngeqq "
      "ngeqslant ngtr nleftarrow nleftrightarrow nleq nleqq nleqslant nless nmid nobreak noindent nolimits "
      "nonumber "
      "normalsize not notag notin notni nparallel nprec npreceq nrightarrow nsim nsubseteq nsucc nsucceq "
      "nsupseteq "
      "nvdash nwarrow nLeftarrow nLeftrightarrow nRightarrow",
      ' ');
  const std::string_view word = letters_at(rest, 1);
  if (word.empty()) return is_one_of(rest[1], math ? "_0 /'" : "_0");
  if (word[0] != 'n') return false;
  // A displayed formula may well be broken into lines.
  return contains(commands, word) || (math && word.size() > 1 && (!math->displayed || word == "ni"));
}

std::optional<Fault> lost_escape(const SourceFile& file, std::size_t open, std::size_t close) {
  const std::string_view text = std::string_view(file.text).substr(open, close - open);
  std::optional<MathSpan> math;
  std::size_t math_end = 0;
  for (std::size_t at = 1; at + 1 < text.size(); ++at) {
    if (at >= math_end) {
      math = math_at(text, at);
      math_end = at + (math ? math->length : 0);
    }
    if (text[at] != '\\') continue;
    // Programs that fold long lines start the next one with an escaped space.
    const bool folded = text[at + 1] == ' ' && text[text.find_last_not_of(' ', at - 1)] == '\n';
    if (!folded && is_meant_as_latex(text.substr(at), math)) return lost_backslash(file, open + at);
    ++at;
  }
  return std::nullopt;
}

/// Whether a value could start at `at`, as opposed to its lying within bare text.
bool starts_value(std::string_view text, std::size_t at) {
  const std::size_t line = start_of_line(text, at);
  const std::string_view before = trim(text.substr(line, at - line));
  return before.empty() || before == "-" || is_one_of(before.back(), ":{[,");
}

/// Where bare text within brackets was meant to end: at their close, or at the comma before the next entry.
std::size_t end_of_bare_text(std::string_view line, std::size_t begin, bool in_list) {
  int depth = 0;
  for (std::size_t at = begin; at < line.size(); ++at) {
    depth += is_one_of(line[at], "{[") ? 1 : is_one_of(line[at], "}]") ? -1 : 0;
    const std::string_view rest = trim(line.substr(at + 1));
    if (depth < 0 || (depth == 0 && line[at] == ',' && (in_list || rest.empty() || key_length(rest) > 0)))
      return at;
  }
  return line.size();
}

}  // namespace

std::size_t closing_quote(std::string_view text, std::size_t open) {
  const char quote = text[open];
  for (std::size_t at = open + 1; at < text.size(); ++at) {
    if (quote == '"' ? text[at] == '\\' : text.substr(at).starts_with("''")) {
      ++at;
    } else if (text[at] == quote) {
      return at;
    }
  }
  return nowhere;
}

void refuse_lost_command(const SourceFile& file, std::size_t open) {
  const std::string_view text = file.text;
  for (std::size_t at = open + 1; at + 2 < text.size() && text[at] != '"'; ++at) {
    if (text[at] != '\\') continue;
    const std::string_view word = letters_at(text, ++at);
    const bool escape = word.empty() || is_one_of(word[0], "uUx") ||
                        (word[0] == 'n' && !contains(std::array{"nu", "nabla", "ne", "neq"}, word));
    if (escape) continue;
    // The backslash may belong to a later text, which this quote has swallowed.
    const std::size_t close = closing_quote(text, open);
    const bool runs_on = close == nowhere || swallows_keys(text, open, close);
    throw BankError({runs_on ? unclosed_quote(file, open, close) : lost_backslash(file, at - 1)});
  }
}

std::vector<Fault> misreadings_in(const Yaml& value) {
  std::vector<Fault> faults;
  for (const auto* children : {&value.keys, &value.items}) {
    for (const Yaml& child : *children) std::ranges::move(misreadings_in(child), std::back_inserter(faults));
  }
  const SourceFile& file = *value.file;
  if (value.shape != Yaml::Scalar || !is_quote(file.text[value.offset])) return faults;
  const std::size_t close = closing_quote(file.text, value.offset);
  if (close == nowhere || swallows_keys(file.text, value.offset, close))
    return {unclosed_quote(file, value.offset, close)};
  if (const auto lost =
          file.text[value.offset] == '"' ? lost_escape(file, value.offset, close) : std::nullopt)
    return {*lost};
  return faults;
}

std::optional<Fault> misplaced_quote_before(const SourceFile& file, std::size_t stop) {
  const std::string_view text = file.text;
  for (std::size_t at = 0; at < stop; ++at) {
    if (text[at] == '#' && (at == 0 || is_one_of(text[at - 1], " \n")))
      at = std::min(text.find('\n', at), stop - 1);
    if (!is_quote(text[at]) || !starts_value(text, at)) continue;
    const std::size_t close = closing_quote(text, at);
    if (close == nowhere || swallows_keys(text, at, close)) return unclosed_quote(file, at, close);
    const std::size_t next = text.find_first_not_of(' ', close + 1);
    if (next != nowhere && !is_one_of(text[next], "\n,:]}#") && close >= start_of_line(text, stop)) {
      if (starts_value(text, close)) return unclosed_quote(file, at, close);
      if (text[at] == '\'' && text[close - 1] != ' ' && next == close + 1)
        return Fault(place_at(file, close), complaint("apostrophe"));
    }
    at = close;
  }
  return std::nullopt;
}

std::optional<Fault> text_that_needs_quotes(const SourceFile& file, std::size_t stop) {
  const std::size_t offset = start_of_line(file.text, stop);
  const std::string_view line =
      std::string_view(file.text).substr(offset, file.text.find('\n', stop) - offset);
  for (std::size_t key = stop - offset; key-- > 0;) {
    const std::size_t length = key_length(line.substr(key));
    const std::string_view before = trim(line.substr(0, key));
    if (length == 0 || !(before.empty() || is_one_of(before.back(), "{,"))) continue;
    std::size_t begin = line.find_first_not_of(' ', key + length);
    if (begin > stop - offset) continue;
    const bool in_list = line[begin] == '[';
    if (in_list) begin = line.find_first_not_of(' ', line.find_last_of("[,", stop - offset - 1) + 1);
    if (begin == nowhere) break;
    const std::size_t end = end_of_bare_text(line, begin, in_list);
    std::string words(trim(line.substr(begin, end - begin)));
    const std::size_t sign = words.find_first_of(contains(words, '?') ? "?" : "{[");
    const bool is_bare =
        sign != nowhere && !is_quote(words[0]) && (words[0] != '{' || words.starts_with("{{"));
    if (!is_bare || offset + end < stop) break;
    const Place place = place_at(file, offset + begin, words.size());
    const std::string culprit = words.substr(sign, 1);
    replace_all(words, "'", "''");
    const std::string head = in_list ? "" : std::string(line.substr(key, length)) + ' ';
    return Fault(place, complaint("needs-quotes", {{"sign", culprit}, {"text", head + '\'' + words + '\''}}));
  }
  return std::nullopt;
}

}  // namespace misstep
