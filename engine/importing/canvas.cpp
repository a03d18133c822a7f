#include "importing/canvas.hpp"

#include <fmt/format.h>

#include <cmath>

#include "importing/dialect.hpp"
#include "importing/layout.hpp"
#include "importing/qti_scoring.hpp"
#include "importing/skip.hpp"
#include "report/markdown.hpp"

namespace misstep::importing {
namespace {

std::string metadata_of(Element item, std::string_view label) {
  for (const Element field : all_named(item, "qtimetadatafield")) {
    if (trim(words_of(field.child("fieldlabel"))) == label)
      return std::string(trim(words_of(field.child("fieldentry"))));
  }
  return "";
}

/// A group of questions sets the points of all that it draws from.
double points_of(Element item) {
  const std::vector<Element> grouped =
      all_named(item.parent().child("selection_ordering"), "points_per_item");
  for (const std::string& points :
       {grouped.empty() ? "" : words_of(grouped[0]), metadata_of(item, "points_possible"),
        metadata_of(item, "cc_weighting")}) {
    if (!points.empty()) return number_in(points);
  }
  return 1;
}

bool is_response(Element element) {
  return contains(split("response_lid response_str response_num response_xy response_grp", ' '),
                  name_of(element));
}

/// All the material in an element, but for that of its responses and options.
std::string html_in(Element holder) {
  std::string html;
  for (const Element each : holder) {
    const std::string_view name = name_of(each);
    if (name == "mattext") {
      std::string text = content_of(each);
      if (!std::string_view(each.attribute("texttype").value()).ends_with("html"))
        replace_all(text = escape_html(text), "\n", "<br>");
      html += text;
    } else if (name == "matimage") {
      const std::string address =
          each.attribute("uri") ? each.attribute("uri").value() : "data:," + words_of(each);
      html += "<img src=\"" + escape_html(address) + "\">";
    } else if (name == "mataudio" || name == "matvideo") {
      throw Skip("media");
    } else if (!is_response(each) && !name.starts_with("render_") && name != "altmaterial") {
      html += html_in(each) + (name == "material" || name == "matbreak" ? "<br>" : "");
    }
  }
  return html;
}

/// New Quizzes keeps a stimulus as an item of its own.
std::string passage_of(Element item) {
  const std::string id = metadata_of(item, "parent_stimulus_item_ident");
  if (id.empty()) return "";
  const Element passage = item.root().find_node(
      [&](Element each) { return each != item && each.attribute("ident").value() == id; });
  if (!passage) throw Skip("passage-missing");
  return html_in(passage.child("presentation"));
}

void collect_responses(Element holder, std::vector<Element>& responses) {
  for (const Element each : holder)
    is_response(each) ? responses.push_back(each) : collect_responses(each, responses);
}

class ItemReader {
 public:
  ItemReader(Element item, const FindFile& find, Sketch& sketch)
      : item_(item),
        find_(find),
        sketch_(sketch),
        prose_(sketch),
        type_(metadata_of(item, "question_type")),
        rules_(rules_of(item)),
        text_(passage_of(item) + html_in(item.child("presentation"))) {}

  void read() {
    std::vector<Element> responses;
    collect_responses(item_.child("presentation"), responses);
    if (type_ == "file_upload_question") throw Skip("upload");
    if (responses.empty()) throw Skip("no-question");
    const bool is_known = contains(
        split("multiple_choice true_false multiple_answers short_answer numerical calculated essay matching "
              "fill_in_multiple_blanks multiple_dropdowns",
              ' '),
        type_.substr(0, type_.rfind("_question")));
    if (!type_.empty() && !is_known) throw Skip("other-type", {{"type", type_}});
    const auto joins_responses = [](const QtiRule& rule) { return rule.score != 0 && !rule.adds; };
    if (responses.size() > 1 && std::ranges::any_of(rules_, joins_responses)) throw Skip("own-scoring");
    Blocks boxes_after;
    for (const Element response : responses) {
      const std::string box = box_mark(sketch_.parts.size());
      const std::string gap = '[' + std::string(trim(words_of(response.child("material")))) + ']';
      PartSketch& part = add_response(response, responses.size());
      part.points *= points_of(item_);
      if (part.kind != "written")
        part.if_wrong = join(part.if_wrong, feedback_named("general_incorrect_fb"), "\n\n");
      if (const std::size_t at = text_.find(gap);
          at != std::string::npos && type_ != "matching_question" && gap != "[]") {
        text_.replace(at, gap.size(), box);
        replace_all(text_, gap, "____");
      } else {
        boxes_after.push_back(join(words(html_in(response)), everywhere(box)).in(Lang::En));
      }
    }
    Blocks text = prose_.blocks(text_, TextFormat::Html, find_);
    text.insert(text.end(), boxes_after.begin(), boxes_after.end());
    lay_out(std::move(text), sketch_);
    add_praise(feedback_named("correct_fb"), sketch_);
    for (const char* id : {"general_fb", "solution"}) add_solution(feedback_named(id), sketch_);
  }

 private:
  Wording words(const std::string& html) { return prose_.words(html, TextFormat::Html, find_); }

  Wording feedback_named(const std::string& id) {
    return unless_verdict(words(html_in(item_.find_child_by_attribute("itemfeedback", "ident", id.c_str()))));
  }

  /// What is for this answer alone.
  Wording feedback_of(const QtiRule& rule) {
    Wording all;
    for (const std::string& id : rule.feedback) {
      if (id != "correct_fb" && !id.starts_with("general_")) all = join(all, feedback_named(id), "\n\n");
    }
    return all;
  }

  PartSketch& add_response(Element response, std::size_t count) {
    if (type_ == "calculated_question") return add_formula_question();
    if (name_of(response) == "response_lid") return add_options(response, count);
    if (!response.child("render_fib") || count > 1) throw Skip("own-scoring");
    const bool is_scored = std::ranges::any_of(
        rules_, [](const QtiRule& rule) { return rule.score > 0 && !rule.test.child("other"); });
    if (type_ == "essay_question" || (type_.empty() && !is_scored)) return add_part("written", sketch_);
    const std::string_view box = response.child("render_fib").attribute("fibtype").as_string("String");
    return type_ == "numerical_question" || box != "String" || name_of(response) == "response_num"
               ? add_number()
               : add_word();
  }

  static Wording spelling_of(std::string word) {
    replace_all(word, "*", "\\*");
    return everywhere(std::string(trim(word)));
  }

  static Wording pattern_of(Element label) {
    const std::string_view test = label.attribute("scoring_algorithm").as_string("Equivalence");
    const std::string word = spelling_of(words_of(label)).in(Lang::En);
    if (test == "TextContainsAnswer") return everywhere('*' + word + '*');
    if (!contains(split("Equivalence TextEquivalence TextInChoices", ' '), test)) throw Skip("own-scoring");
    return everywhere(word);
  }

  PartSketch& add_options(Element response, std::size_t count) {
    const std::string id = response.attribute("ident").value();
    const bool ticks = std::string_view(response.attribute("rcardinality").value()) == "Multiple";
    const std::vector<Element> labels = all_named(response, "response_label");
    // In New Quizzes a blank may also be a drop-down or a word bank.
    const std::string_view box =
        labels.empty() ? "" : labels[0].attribute("answer_type").as_string("openEntry");
    const bool is_typed = type_ == "fill_in_multiple_blanks_question" && box == "openEntry";
    std::vector<OptionSketch> options;
    double most = 0;
    for (const Element label : labels) {
      OptionSketch& option =
          options.emplace_back(OptionSketch{{is_typed ? pattern_of(label) : words(html_in(label))}});
      for (const QtiRule& rule : rules_) {
        const std::vector<std::string> values = rule.values(id);
        if (!contains(values, label.attribute("ident").value())) continue;
        if (option.credit == 0) option.credit = rule.score;
        if (values.size() == 1) option.feedback = join(option.feedback, feedback_of(rule), "\n\n");
      }
      most = std::max(most, option.credit);
    }
    const bool adds = std::ranges::any_of(rules_, &QtiRule::adds);
    const auto right = static_cast<double>(
        std::ranges::count_if(options, [](const OptionSketch& option) { return option.credit > 0; }));
    for (OptionSketch& option : options) {
      // Canvas lists every spelling of a blank, and scores only the first in the file.
      if (is_typed) option.credit = 1;
      if (!is_typed && !ticks && most > 0) option.credit /= most;
      if (ticks && !adds) option.credit = (option.credit > 0 ? 1 : -1) / std::max(right, 1.0);
    }
    if (ticks && count > 1) throw Skip("own-scoring");
    const bool shuffled = type_ == "matching_question" ||
                          lower(response.child("render_choice").attribute("shuffle").value()) == "yes";
    PartSketch& part = is_typed ? add_text_part(options, false, sketch_)
                                : add_choice_part(std::move(options), ticks, shuffled, sketch_);
    // Canvas gives a share for each tick, though its file says all or nothing.
    if (ticks && !adds && type_.empty()) part.keys["all_or_nothing"] = "true";
    part.points = count == 1 ? 1 : type_.empty() ? most : 1 / static_cast<double>(count);
    return part;
  }

  PartSketch& add_word() {
    std::vector<OptionSketch> options;
    bool case_counts = false;
    for (const QtiRule& rule : rules_) {
      if (!all_named(rule.test, "varsubstring").empty() || !rule.values("", true).empty())
        throw Skip("own-scoring");
      for (const Element test : all_named(rule.test, "varequal"))
        case_counts = case_counts || lower(test.attribute("case").value()) == "yes";
      for (const std::string& word : rule.values("")) {
        // Canvas gives a word's feedback in a rule of its own, before the one that scores it.
        const auto same = std::ranges::find(options, std::vector{spelling_of(word)}, &OptionSketch::texts);
        same == options.end() ? options.push_back({{spelling_of(word)}, rule.score, feedback_of(rule)})
                              : void(same->credit = std::max(same->credit, rule.score));
      }
    }
    return add_text_part(options, case_counts, sketch_);
  }

  PartSketch& add_number() {
    std::vector<Band> bands;
    for (const QtiRule& rule : rules_) {
      for (Band& band : rule.bands()) {
        band.feedback = feedback_of(rule);
        bands.push_back(std::move(band));
      }
    }
    std::ranges::stable_sort(bands, std::greater(), &Band::credit);
    return add_number_part(std::move(bands), sketch_);
  }

  PartSketch& add_formula_question() {
    const Element calculated = item_.child("itemproc_extension").child("calculated");
    std::set<std::string> taken;
    std::map<std::string, std::string> names;
    for (const Element variable : calculated.child("vars").children("var")) {
      const std::string theirs = variable.attribute("name").value();
      const std::string& ours = names[theirs] = free_name(theirs, taken);
      sketch_.add_range(ours, number_in(words_of(variable.child("min"))),
                        number_in(words_of(variable.child("max"))), variable.attribute("scale").as_double());
      for (const std::string& gap : {'[' + theirs + ']', '`' + theirs + '`'})
        replace_all(text_, gap, prose_.mark({blank_for(ours)}));
    }
    const std::map<std::string, std::string> givens = names;
    for (const Element line : calculated.child("formulas").children("formula")) {
      const std::string text = words_of(line);
      const std::size_t sign = text.find('=');
      const std::string theirs(sign == std::string::npos ? "value"
                                                         : trim(std::string_view(text).substr(0, sign)));
      const std::string formula =
          translated(std::string_view(text).substr(sign + 1), canvas_dialect(), names);
      names[theirs] = sketch_.steps.emplace_back(free_name(theirs, taken), formula).first;
    }
    if (sketch_.steps.empty()) throw Skip("no-right-answer");
    const std::string rounded =
        fmt::format("round({}, {})", sketch_.steps.back().first,
                    calculated.child("formulas").attribute("decimal_places").as_int());
    std::string tolerance(trim(words_of(calculated.child("answer_tolerance"))));
    const bool relative = tolerance.ends_with('%');
    if (relative) tolerance.pop_back();
    PartSketch& part = add_number_part(
        {{sketch_.steps.emplace_back(free_name("result", taken), rounded).first,
          tolerance.empty() ? 0 : std::abs(number_in(tolerance)) / (relative ? 100 : 1), relative}},
        sketch_);
    add_worked_sets(calculated, givens, part.id);
    return part;
  }

  /// Canvas stores its own answer for each set of numbers.
  void add_worked_sets(Element calculated, const std::map<std::string, std::string>& givens,
                       const std::string& part) {
    for (const Element set : all_named(calculated, "var_set")) {
      const std::string answer = numeral(number_in(words_of(set.child("answer"))));
      TestSketch& test = sketch_.tests.emplace_back(
          TestSketch{[=](const Numbers&) { return ByName<std::string>{{part, answer}}; }, points_of(item_)});
      for (const Element value : set.children("var")) {
        if (const auto name = givens.find(value.attribute("name").value()); name != givens.end())
          test.given[name->second] = number_in(words_of(value));
      }
    }
  }

  Element item_;
  const FindFile& find_;
  Sketch& sketch_;
  Prose prose_;
  std::string type_;  ///< Canvas's; other systems' files have none
  std::vector<QtiRule> rules_;
  std::string text_;
};

}  // namespace

void read_qti_item(Element item, const FindFile& find, Sketch& sketch) {
  ItemReader(item, find, sketch).read();
}

}  // namespace misstep::importing
