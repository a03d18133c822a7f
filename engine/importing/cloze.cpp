#include "importing/cloze.hpp"

#include <cmath>

#include "importing/answers.hpp"
#include "importing/skip.hpp"

namespace misstep::importing {
namespace {

struct GapType {
  enum Kind : std::uint8_t { Number, Word, Choice, Ticks };
  Kind kind;
  bool strict = false;  ///< letter case counts, or the options are shuffled
};

std::optional<GapType> gap_type(std::string_view name) {
  const auto among = [&](std::string_view names) { return contains(split(names, ' '), name); };
  if (among("NUMERICAL NM")) return {{GapType::Number}};
  if (among("SHORTANSWER SA MW SHORTANSWER_C SAC MWC")) return {{GapType::Word, name.ends_with('C')}};
  if (among("MULTICHOICE MC MULTICHOICE_V MCV MULTICHOICE_H MCH MULTICHOICE_S MCS MULTICHOICE_VS MCVS "
            "MULTICHOICE_HS MCHS"))
    return {{GapType::Choice, name.ends_with('S')}};
  if (among("MULTIRESPONSE MR MULTIRESPONSE_H MRH MULTIRESPONSE_S MRS MULTIRESPONSE_HS MRHS"))
    return {{GapType::Ticks, name.ends_with('S')}};
  return std::nullopt;
}

/// The next `sign` that is neither escaped nor the # of a character reference.
std::size_t find_sign(std::string_view text, char sign) {
  std::size_t at = text.find(sign);
  while (at != std::string_view::npos && at > 0 && (text[at - 1] == '\\' || text[at - 1] == '&'))
    at = text.find(sign, at + 1);
  return at;
}

std::string unescaped(std::string_view text) {
  std::string plain(trim(text));
  for (const char sign : {'}', '#', '~'}) replace_all(plain, std::string{'\\', sign}, std::string{sign});
  return plain;
}

struct Alternative {
  std::string answer, feedback;
  double credit;
  bool has_percentage;
};

std::vector<Alternative> alternatives_in(std::string_view gap) {
  std::vector<Alternative> all;
  while (!gap.empty()) {
    std::string_view each = gap.substr(0, find_sign(gap, '~'));
    gap.remove_prefix(std::min(each.size() + 1, gap.size()));
    each = trim(each);
    if (each.empty()) continue;
    const std::size_t percent = each.starts_with('%') ? each.find('%', 1) : std::string_view::npos;
    const bool has_percentage = percent != std::string_view::npos;
    const double credit = has_percentage          ? number_in(each.substr(1, percent - 1)) / 100
                          : each.starts_with('=') ? 1
                                                  : 0;
    each.remove_prefix(has_percentage ? percent + 1 : each.starts_with('=') ? 1 : 0);
    const std::size_t hash = std::min(find_sign(each, '#'), each.size());
    all.push_back({unescaped(each.substr(0, hash)), unescaped(each.substr(std::min(hash + 1, each.size()))),
                   credit, has_percentage});
  }
  return all;
}

/// Moodle scales the right ticks to a whole, and unless told otherwise takes as much for a wrong one.
void share_out(std::vector<Alternative>& ticks) {
  double total = 0;
  for (const Alternative& tick : ticks) total += std::max(tick.credit, 0.0);
  const bool is_told = std::ranges::any_of(ticks, &Alternative::has_percentage);
  for (Alternative& tick : ticks)
    tick.credit = tick.credit > 0 ? tick.credit / total : is_told || total == 0 ? tick.credit : -1 / total;
}

PartSketch& add_gap(GapType type, std::vector<Alternative> alternatives, Element holder, MoodleTexts& texts,
                    Sketch& sketch) {
  if (type.kind == GapType::Ticks) share_out(alternatives);
  std::vector<Band> bands;
  std::vector<OptionSketch> options;
  for (const Alternative& each : alternatives) {
    const Wording feedback = unless_verdict(texts.words(holder, each.feedback));
    // In a word that is typed, Moodle reads character references but no tags.
    std::string html = each.answer;
    if (type.kind == GapType::Word) replace_all(html, "<", "&lt;");
    const std::string typed(trim(words_of(parse_html(html))));
    if (type.kind != GapType::Number) {
      options.push_back({{type.kind == GapType::Word ? everywhere(typed) : texts.words(holder, each.answer)},
                         each.credit,
                         feedback});
      continue;
    }
    const std::vector<std::string_view> halves = split(typed, ':');
    bands.push_back(
        {.centre = typed.starts_with('*') ? "" : numeral(number_in(halves.empty() ? "" : halves[0])),
         .tolerance = halves.size() > 1 && !halves[1].empty() ? std::abs(number_in(halves[1])) : 0,
         .credit = each.credit,
         .feedback = feedback});
  }
  if (type.kind == GapType::Number) return add_number_part(std::move(bands), sketch);
  if (type.kind == GapType::Word) return add_text_part(options, type.strict, sketch);
  return add_choice_part(std::move(options), type.kind == GapType::Ticks, type.strict, sketch);
}

}  // namespace

std::string read_cloze(Element text, MoodleTexts& texts, Sketch& sketch) {
  constexpr std::size_t longest_head = 30;
  const std::string source = MoodleTexts::source_of(text);
  std::string with_boxes;
  for (std::size_t at = 0; at < source.size(); ++at) {
    const std::string_view rest = std::string_view(source).substr(at + 1);
    const std::vector<std::string_view> head =
        split(source[at] == '{' ? rest.substr(0, longest_head) : "", ':');
    const bool is_weighted = head.size() > 2 && std::ranges::all_of(head[0], is_digit);
    const std::optional<GapType> type = is_weighted ? gap_type(head[1]) : std::nullopt;
    if (!type) {
      with_boxes += source[at];
      continue;
    }
    const std::size_t begin = rest.find(':', rest.find(':') + 1) + 1;
    const std::size_t end = find_sign(rest, '}');
    if (end == std::string_view::npos)
      throw Skip("unread-formula", {{"text", '{' + std::string(rest.substr(0, begin))}});
    with_boxes += box_mark(sketch.parts.size());
    add_gap(*type, alternatives_in(rest.substr(begin, end - begin)), text, texts, sketch).points =
        head[0].empty() ? 1 : number_in(head[0]);
    at += end + 1;
  }
  return with_boxes;
}

}  // namespace misstep::importing
