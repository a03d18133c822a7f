#include "importing/latex.hpp"

#include <fmt/format.h>

#include <map>

#include "base/strings.hpp"

namespace misstep::importing {
namespace {

void erase_command(std::string& latex, std::string_view opening) {
  for (std::size_t at = latex.find(opening); at != std::string::npos; at = latex.find(opening, at))
    latex.erase(at, std::min(latex.find('}', at), latex.size()) - at + 1);
}

/// No dollar sign may stay, and a bare % would hide the rest of what is now one line.
std::string with_signs_spelled(std::string_view latex) {
  std::string spelled;
  bool within_dollars = false;
  for (std::size_t at = 0; at < latex.size(); ++at) {
    const std::string_view piece = latex.substr(at, latex[at] == '\\' ? 2 : 1);
    at += piece.size() - 1;
    if (piece == "$") within_dollars = !within_dollars;
    spelled += piece == "$"                                                ? (within_dollars ? "\\(" : "\\)")
               : piece == "\\$"                                            ? "\\text{\\textdollar}"
               : piece == "%"                                              ? "\\%"
               : piece == "\\" || (piece == " " && spelled.ends_with(' ')) ? ""
                                                                           : piece;
  }
  return spelled;
}

std::string symbol(std::string text) {
  respell(text, {{"\\", "\\backslash "},
                 {"{", "\\{"},
                 {"}", "\\}"},
                 {"#", "\\#"},
                 {"_", "\\_"},
                 {"^", "\\wedge "},
                 {"~", "\\sim "},
                 {"$", "\\$"},
                 {"\u2061", ""},
                 {"\u2062", ""},
                 {"\u2063", ""},
                 {"&ApplyFunction;", ""},
                 {"&InvisibleTimes;", ""},
                 {"&PlusMinus;", "±"},
                 {"&pm;", "±"},
                 {"&", "\\&"},
                 {"∑", "\\sum "},
                 {"∏", "\\prod "},
                 {"∫", "\\int "},
                 {"ⅆ", "d"},
                 {"ⅇ", "e"},
                 {"ⅈ", "i"}});
  return text;
}

std::vector<std::string> latex_of_children(Element parent) {
  std::vector<std::string> children;
  for (const Element child : parent) {
    if (child.type() == pugi::node_element) children.push_back(latex_of(child));
  }
  return children;
}

std::string fenced(Element element, const std::vector<std::string>& children) {
  const auto fence = [&](const char* side, const char* usual) {
    const std::string sign = symbol(element.attribute(side).as_string(usual));
    return sign.empty() ? "." : sign;
  };
  return fmt::format("\\left{} {} \\right{}", fence("open", "("),
                     fmt::join(children, symbol(element.attribute("separators").as_string(","))),
                     fence("close", ")"));
}

std::string accented(const std::string& base, const std::string& accent) {
  static const std::map<std::string, std::string> commands{
      {"¯", "overline"},   {"‾", "overline"}, {"\\_", "overline"}, {"→", "vec"},       {"\u20D7", "vec"},
      {"\\wedge ", "hat"}, {"˙", "dot"},      {"¨", "ddot"},       {"\\sim ", "tilde"}};
  return commands.contains(accent) ? fmt::format("\\{}{{{}}}", commands.at(accent), base)
                                   : fmt::format("\\overset{{{}}}{{{}}}", accent, base);
}

}  // namespace

std::string for_katex(std::string latex) {
  std::ranges::replace_if(latex, [](char c) { return c == '\n' || c == '\r' || c == '\t'; }, ' ');
  for (const std::string_view star : {"", "*"}) {
    const auto rename = [&](std::string_view old_name, std::string_view begin, std::string_view end) {
      replace_all(latex, fmt::format("\\begin{{{}{}}}", old_name, star), begin);
      replace_all(latex, fmt::format("\\end{{{}{}}}", old_name, star), end);
    };
    rename("align", "\\begin{aligned}", "\\end{aligned}");
    rename("split", "\\begin{aligned}", "\\end{aligned}");
    rename("gather", "\\begin{gathered}", "\\end{gathered}");
    rename("multline", "\\begin{gathered}", "\\end{gathered}");
    rename("eqnarray", "\\begin{darray}{rcl}", "\\end{darray}");
    rename("equation", "", "");
  }
  for (const std::string_view command : {"\\label{", "\\require{"}) erase_command(latex, command);
  respell(latex,
          {{"\u00A0", " "}, {"\\mbox", "\\text"}, {"\\hfill", ""}, {"\\nonumber", ""}, {"\\notag", ""}});
  return std::string(trim(with_signs_spelled(trim(latex))));
}

std::string as_latex_text(std::string_view words) {
  std::string text;
  for (const char c : words) {
    if (contains(std::string_view("{}#_&$%"), c)) text += '\\';
    text += c == '\\' ? "\\textbackslash " : c == '^' ? "\\textasciicircum " : std::string(1, c);
  }
  return "\\text{" + text + '}';
}

std::string latex_of(Element mathml) {
  static const std::map<std::string_view, std::string_view> patterns{
      {"mfrac", "\\frac{{{0}}}{{{1}}}"},
      {"mroot", "\\sqrt[{1}]{{{0}}}"},
      {"msup", "{{{0}}}^{{{1}}}"},
      {"msub", "{{{0}}}_{{{1}}}"},
      {"msubsup", "{{{0}}}_{{{1}}}^{{{2}}}"},
      {"munder", "\\underset{{{1}}}{{{0}}}"},
      {"munderover", "\\mathop{{{0}}}\\limits_{{{1}}}^{{{2}}}"},
      {"semantics", "{0}"}};
  const std::string_view name = name_of(mathml);
  const std::string words(trim(words_of(mathml)));
  if (name == "mi")
    return count_characters(words) > 1 ? "\\operatorname{" + symbol(words) + '}' : symbol(words);
  if (name == "mn" || name == "mo") return symbol(words);
  if (name == "mtext" || name == "ms") return as_latex_text(words_of(mathml));
  if (name == "mspace") return "\\ ";
  std::vector<std::string> children = latex_of_children(mathml);
  if (name == "mfenced") return fenced(mathml, children);
  if (name == "mtable")
    return fmt::format("\\begin{{matrix}}{}\\end{{matrix}}", fmt::join(children, " \\\\ "));
  const std::string row = fmt::to_string(fmt::join(children, name == "mtr" ? " & " : " "));
  children.resize(3);
  if (name == "mover") return accented(children[0], children[1]);
  if (name == "mfrac" && std::string_view(mathml.attribute("linethickness").value()) == "0")
    return fmt::format("{{{} \\atop {}}}", children[0], children[1]);
  if (patterns.contains(name))
    return fmt::format(fmt::runtime(patterns.at(name)), children[0], children[1], children[2]);
  return name == "msqrt" ? "\\sqrt{" + row + '}' : name == "mphantom" ? "\\phantom{" + row + '}' : row;
}

}  // namespace misstep::importing
