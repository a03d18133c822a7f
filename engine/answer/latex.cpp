#include "answer/latex.hpp"

#include <map>

#include "answer/characters.hpp"
#include "answer/message.hpp"
#include "answer/words.hpp"
#include "base/strings.hpp"
#include "math/expr.hpp"

namespace misstep {
namespace {

const std::map<std::string_view, std::string_view>& plain_commands() {
  // clang-format off
  static const std::map<std::string_view, std::string_view> table{
      {"left", ""}, {"right", ""}, {"big", ""}, {"Big", ""}, {"bigl", ""}, {"bigr", ""}, {"Bigl", ""}, {"Bigr", ""},
      {"bigg", ""}, {"displaystyle", ""}, {"textstyle", ""}, {"rm", ""}, {"cal", ""}, {"!", ""},
      {"(", ""}, {")", ""}, {"[", ""}, {"]", ""}, {"\\", ";"},
      {",", " "}, {";", " "}, {":", " "}, {" ", " "}, {"quad", " "}, {"qquad", " "},
      {"cdot", "·"}, {"times", "*"}, {"ast", "*"}, {"div", "÷"}, {"pm", "±"}, {"approx", "="}, {"simeq", "="},
      {"sim", "~"}, {"%", "%"}, {"$", "$"}, {"{", "("}, {"}", ")"}, {"langle", "("}, {"rangle", ")"},
      {"|", "|"}, {"vert", "|"}, {"lvert", "|"}, {"rvert", "|"}, {"mid", "|"},
      {"lfloor", " floor("}, {"rfloor", ")"}, {"lceil", " ceil("}, {"rceil", ")"},
      {"pi", "π"}, {"Omega", "Ω"}, {"Delta", "Δ"}, {"varphi", "φ"}, {"varepsilon", "ε"}, {"ell", "l"},
      {"degree", "°"}, {"circ", "°"}, {"infty", "∞"}, {"ldots", "..."}, {"dots", "..."}, {"cdots", "..."},
      {"partial", "∂"}, {"nabla", "∇"}, {"int", "∫"}, {"sum", "Σ"}, {"le", "≤"}, {"ge", "≥"}, {"ne", "≠"}, {"to", "→"},
      {"leq", "≤"}, {"geq", "≥"}, {"neq", "≠"}, {"leqslant", "≤"}, {"geqslant", "≥"}, {"lt", "<"}, {"gt", ">"}, {"mp", "∓"},
      {"cup", "∪"}, {"cap", "∩"}, {"in", "∈"}, {"emptyset", "∅"}, {"varnothing", "∅"}, {"setminus", "∖"},
      {"lor", " or "}, {"vee", " or "}, {"land", " and "}, {"wedge", " and "}, {"Phi", "Φ"}, {"angle", "∠"},
      {"Rightarrow", "⇒"}, {"implies", "⇒"}, {"Leftrightarrow", "⇒"}, {"iff", "⇒"}, {"therefore", "⇒"},
  };
  // clang-format on
  return table;
}

bool only_sets_type(std::string_view command) {
  return command.starts_with("math") || command.starts_with("text") || command == "operatorname" ||
         command == "mbox" || command == "boxed" || command == "boldsymbol" || command == "ce";
}

bool all_digits(std::string_view text) { return !text.empty() && std::ranges::all_of(text, is_digit); }

/// In brackets, unless it is one number or one letter.
std::string grouped(const std::string& text) {
  return all_digits(text) || count_characters(text) == 1 ? text : '(' + text + ')';
}

class LatexReader {
 public:
  LatexReader(std::string_view text, bool for_people) : text_(text), for_people_(for_people) {}

  std::string until(char closer) {
    std::string line;
    while (at_ < text_.size() && text_[at_] != closer) append_next(line);
    if (closer != '\0' && at_++ >= text_.size()) refuse("unclosed", {{"bracket", closer == '}' ? "{" : "["}});
    return line;
  }

 private:
  bool take(std::string_view token) {
    if (!text_.substr(at_).starts_with(token)) return false;
    at_ += token.size();
    return true;
  }

  void append_next(std::string& line) {
    if (++depth_ > max_nesting) refuse("too-deep", {{"limit", std::to_string(max_nesting)}});
    if (take("{,}")) {
      line += ',';
    } else if (take("^\\circ") || take("^{\\circ}")) {
      line += "°";
    } else if (take("^\\prime") || take("^{\\prime}")) {
      line += '\'';
    } else if (for_people_ && take("\\lim_{")) {
      line += "lim(" + until('}') + ") ";
    } else if (take("_{")) {
      line += '_' + until('}') + ' ';
    } else if (for_people_ && take("^{")) {
      const std::string power = until('}');
      line += '^' + (all_digits(power) ? power : '(' + power + ')');
    } else if (for_people_ && take("&")) {
      line = std::string(trim(line)) + ',';
    } else if (for_people_ && take("\\approx")) {
      line += "≈";
    } else if (take("{")) {
      const std::string group = until('}');
      if (!group.empty()) line += '(' + group + ')';
    } else if (take("\\")) {
      append_command(line);
    } else {
      line += text_[at_++];
    }
    --depth_;
  }

  /// A group in braces, or a single character or command.
  std::string argument() {
    while (take(" ")) continue;
    if (take("{")) return std::string(trim(until('}')));
    if (at_ >= text_.size()) refuse("ends-early", {{"after", std::string(text_)}});
    std::string single;
    do {
      append_next(single);
    } while (at_ < text_.size() && !starts_character(text_[at_]));
    return single;
  }

  /// Whether what is appended to `line` now would be a whole term, with nothing to run into.
  [[nodiscard]] bool stands_alone(std::string_view line) const {
    const std::string_view rest = trim(text_.substr(at_));
    const bool ends = rest.empty() || contains(std::string_view("=+-,.)}"), rest.front()) ||
                      rest.starts_with("\\right") || rest.starts_with("\\q");
    return ends && (trim(line).empty() || contains(std::string_view("=+-,("), trim(line).back()));
  }

  void append_fraction(std::string& line) {
    const std::string top = argument();
    const std::string bottom = argument();
    if (all_digits(top) && all_digits(bottom)) {
      line += ' ' + top + std::string(fraction_slash) + bottom + ' ';
    } else if (for_people_ && stands_alone(line)) {
      const bool differential = bottom.size() == 2 && bottom[0] == 'd';
      const bool square = bottom.ends_with("^2") && count_characters(bottom) == 3;
      line += (top.find_first_of("+-/") == std::string::npos ? top : grouped(top)) + '/' +
              (differential || square ? bottom : grouped(bottom));
    } else {
      line += '(' + grouped(top) + '/' + grouped(bottom) + ')';
    }
  }

  void append_command(std::string& line) {
    const std::size_t begin = at_;
    while (at_ < text_.size() && is_letter(text_[at_])) ++at_;
    if (at_ == begin && at_ < text_.size()) ++at_;
    const std::string_view command = text_.substr(begin, at_ - begin);
    if (const auto plain = plain_commands().find(command); plain != plain_commands().end()) {
      line += plain->second;
    } else if (command.ends_with("frac")) {
      append_fraction(line);
    } else if (command.ends_with("binom")) {
      const std::string whole = argument();
      line += " choose(" + whole + ", " + argument() + ')';
    } else if (command == "sqrt" && take("[")) {
      const std::string degree = until(']');
      line += "((" + argument() + ")^(1/" + grouped(degree) + "))";
    } else if (command == "sqrt") {
      line += "√(" + argument() + ')';
    } else if (command == "begin" || command == "end") {
      const std::string environment = argument();
      if (environment == "array" && command == "begin") argument();
      line += environment.ends_with("matrix") ? (command == "begin" ? "(" : ")") : "";
    } else if (only_sets_type(command)) {
      line += take("{") ? until('}') : argument();
    } else if (const std::string_view letter = greek_letter(command); !letter.empty()) {
      line += letter;
    } else {
      line += find_function(command) != nullptr || for_people_ ? ' ' : '\\';
      line += command;
    }
  }

  std::string_view text_;
  bool for_people_;
  std::size_t at_ = 0;
  int depth_ = 0;
};

}  // namespace

std::string latex_to_line(std::string_view text) {
  if (std::ranges::none_of(text, [](char c) { return c == '\\' || c == '{'; })) return std::string(text);
  return LatexReader(text, false).until('\0');
}

std::string latex_for_reading(std::string_view text) { return LatexReader(text, true).until('\0'); }

}  // namespace misstep
