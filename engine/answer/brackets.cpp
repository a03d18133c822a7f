#include "answer/brackets.hpp"

#include "base/strings.hpp"

namespace misstep {
namespace {

int depth_change(char c) { return c == '(' || c == '[' ? 1 : c == ')' || c == ']' ? -1 : 0; }

}  // namespace

std::size_t last_group(std::string_view text) {
  int depth = 0;
  for (std::size_t at = text.size(); at-- > 0 && depth_change(text.back()) < 0;) {
    depth += depth_change(text[at]);
    if (depth == 0) return at;
  }
  return std::string_view::npos;
}

std::vector<std::string_view> split_outside_brackets(std::string_view text, std::string_view separator) {
  std::vector<std::string_view> items;
  std::size_t begin = 0;
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    depth += depth_change(text[at]);
    if (depth != 0 || !text.substr(at).starts_with(separator)) continue;
    items.push_back(trim(text.substr(begin, at - begin)));
    begin = at + separator.size();
  }
  items.push_back(trim(text.substr(begin)));
  return items;
}

}  // namespace misstep
