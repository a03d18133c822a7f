#include "importing/layout.hpp"

#include <fmt/format.h>

#include "importing/skip.hpp"

namespace misstep::importing {
namespace {

constexpr std::string_view gap = "\\_\\_\\_\\_";

struct BoxPlace {
  std::size_t block, offset;
  auto operator<=>(const BoxPlace&) const = default;
};

BoxPlace place_of(std::size_t box, const Blocks& text) {
  for (std::size_t block = 0; block < text.size(); ++block) {
    if (const std::size_t at = text[block].find(box_mark(box)); at != std::string::npos) return {block, at};
  }
  throw Skip("box-missing");
}

bool is_table(std::string_view block) { return block.starts_with("| "); }

bool is_sentence(std::string_view block) {
  return !is_table(block) &&
         std::ranges::none_of(std::array{"$$", "![", "```", "- "},
                              [&](const char* start) { return block.starts_with(start); });
}

Wording paragraphs_of(std::span<const std::string> blocks) {
  Wording all;
  for (const std::string& block : blocks) all = join(all, everywhere(block), "\n\n");
  return all;
}

/// The page has its own box under the question, so one at the end of a line leaves no trace.
std::string without_box(std::string block, std::size_t box) {
  const std::size_t at = block.find(box_mark(box));
  const bool is_last = block.find_first_not_of(" .,;", at + box_mark(box).size()) == std::string::npos;
  replace_all(block, box_mark(box), gap);
  if (is_last) block.resize(at);
  return block.starts_with("- ") ? std::string(trim(block.substr(2))) : std::string(trim(block));
}

/// Each part is asked by the text that leads up to its box.
void lay_out_in_turn(Blocks text, const BoxesOfParts& boxes, Sketch& sketch) {
  std::vector<std::size_t> blocks;
  for (const std::vector<std::size_t>& own : boxes) {
    blocks.push_back(place_of(own[0], text).block);
    text[blocks.back()] = without_box(text[blocks.back()], own[0]);
  }
  std::size_t begin = blocks[0];
  if (text[begin].empty() && begin > 0 && is_sentence(text[begin - 1])) --begin;
  sketch.statement = paragraphs_of(std::span(text).first(begin));
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    sketch.parts[i].ask = paragraphs_of(std::span(text).subspan(begin, blocks[i] + 1 - begin));
    begin = blocks[i] + 1;
  }
  // What follows the last of several boxes says how to fill them all.
  Wording& closing = blocks.size() == 1 ? sketch.parts[0].ask : sketch.statement;
  closing = join(closing, paragraphs_of(std::span(text).subspan(begin)), "\n\n");
}

/// The few words or the formula just before a box, such as "x =".
std::string lead_in(const Blocks& text, BoxPlace place) {
  constexpr std::size_t longest = 60;
  std::string_view before = std::string_view(text[place.block]).substr(0, place.offset);
  if (const std::size_t last = before.rfind(mark_closes); last != std::string_view::npos)
    before.remove_prefix(last + mark_closes.size());
  before = trim(before.substr(std::min(before.find_first_not_of(" ,;.-"), before.size())));
  const bool fits = !is_table(text[place.block]) && before.size() <= longest && !contains(before, '*') &&
                    (before.ends_with('=') || before.ends_with("=$") || before.ends_with(':'));
  return fits ? std::string(before) + ' ' : "";
}

/// The whole text is the statement, and the parts ask for its gaps by number.
void lay_out_by_number(Blocks text, const BoxesOfParts& boxes, Sketch& sketch) {
  std::map<BoxPlace, std::size_t> in_order;
  for (const std::vector<std::size_t>& own : boxes) {
    for (const std::size_t box : own) in_order[place_of(box, text)] = box;
  }
  std::map<std::size_t, std::string> labels;
  for (const auto& [place, box] : in_order) labels.emplace(box, fmt::format("**⟦{}⟧**", labels.size() + 1));
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    std::vector<std::string> asked;
    for (const std::size_t box : boxes[i]) asked.push_back(labels[box]);
    sketch.parts[i].ask =
        asked.size() > 1
            ? say({"import.ask-several-gaps", {{"gaps", fmt::to_string(fmt::join(asked, ", "))}}})
            : say({"import.ask-gap", {{"gap", lead_in(text, place_of(boxes[i][0], text)) + asked[0]}}});
  }
  for (const auto& [place, box] : in_order)
    replace_all(text[place.block], box_mark(box), ' ' + labels[box] + ' ');
  for (std::string& block : text) {
    replace_all(block, "  **⟦", " **⟦");
    replace_all(block, "⟧**  ", "⟧** ");
    block = std::string(trim(block));
  }
  sketch.statement = paragraphs_of(text);
}

}  // namespace

void lay_out(Blocks text, const BoxesOfParts& boxes, Sketch& sketch) {
  constexpr std::size_t most_parts = 50;
  if (boxes.empty()) throw Skip("no-question");
  if (boxes.size() > most_parts) throw Skip("too-long");
  std::map<BoxPlace, std::size_t> in_order;
  for (std::size_t i = 0; i < boxes.size(); ++i) in_order[place_of(boxes[i][0], text)] = i;
  std::vector<PartSketch> parts;
  BoxesOfParts sorted;
  std::set<std::size_t> blocks;
  bool needs_numbers = false;
  for (const auto& [place, part] : in_order) {
    parts.push_back(std::move(sketch.parts[part]));
    sorted.push_back(boxes[part]);
    needs_numbers = !blocks.insert(place.block).second || needs_numbers || boxes[part].size() > 1 ||
                    is_table(text[place.block]);
  }
  sketch.parts = std::move(parts);
  (needs_numbers ? lay_out_by_number : lay_out_in_turn)(std::move(text), sorted, sketch);
  for (PartSketch& part : sketch.parts) {
    if (part.ask.empty())
      part.ask =
          say({part.kind == "choice" || part.kind == "several" ? "import.ask-choice" : "import.ask-answer"});
  }
}

void lay_out(Blocks text, Sketch& sketch) {
  BoxesOfParts boxes;
  for (std::size_t box = 0; box < sketch.parts.size(); ++box) boxes.push_back({box});
  lay_out(std::move(text), boxes, sketch);
}

void add_solution(const Wording& solution, Sketch& sketch) {
  sketch.parts.back().solution = join(sketch.parts.back().solution, solution, "\n\n");
}

void add_praise(const Wording& praise, Sketch& sketch) {
  Wording& said = sketch.parts.back().if_right;
  if (praise != said) said = join(said, praise, "\n\n");
}

}  // namespace misstep::importing
