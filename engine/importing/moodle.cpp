#include "importing/moodle.hpp"

#include <fmt/format.h>

#include <cmath>

#include "answer/amounts.hpp"
#include "bank/yaml_writing.hpp"
#include "importing/answers.hpp"
#include "importing/cloze.hpp"
#include "importing/layout.hpp"
#include "importing/skip.hpp"
#include "importing/stack/question.hpp"
#include "importing/wildcards.hpp"
#include "math/doubles.hpp"
#include "report/markdown.hpp"

namespace misstep::importing {
namespace {

class MoodleReader {
 public:
  MoodleReader(Element question, Sketch& sketch)
      : question_(question), sketch_(sketch), texts_(question, sketch) {}

  void read(std::string_view type) {
    if (type.starts_with("calculated")) {
      wildcards_.emplace(question_, sketch_);
      texts_.fill = [this](const std::string& text) {
        return wildcards_->filled(text, texts_.prose, "unrounded({})");
      };
    }
    const Element text = question_.child("questiontext");
    std::string source = MoodleTexts::source_of(text);
    if (const std::string image = field_of(question_, "image"); !image.empty())
      source += "<p><img src=\"" + escape_html(image) + "\"></p>";
    if (type == "cloze" || type == "multianswer") {
      lay_out(texts_.blocks(text, read_cloze(text, texts_, sketch_)), sketch_);
    } else if (type == "matching" || type == "match") {
      read_matching(texts_.blocks(text, source));
    } else {
      read_one_part(type, std::move(source));
    }
    add_feedback();
  }

 private:
  static double credit_of(Element answer) {
    return number_in(answer.attribute("fraction").as_string("0")) / 100;
  }
  Wording feedback_of(Element answer) { return unless_verdict(texts_.words(answer.child("feedback"))); }
  [[nodiscard]] double points() const { return number_field(question_, "defaultgrade", 1); }

  void read_one_part(std::string_view type, std::string source) {
    PartSketch& part = add_part_of(type);
    part.points = points();
    // A row of underscores is where Moodle puts the box.
    const std::size_t gap = source.find("_____");
    const bool has_gap =
        gap != std::string::npos && (part.kind == "text" || part.keys.contains("calculation"));
    if (has_gap)
      source.replace(gap, std::min(source.find_first_not_of('_', gap), source.size()) - gap, box_mark(0));
    Blocks blocks = texts_.blocks(question_.child("questiontext"), source);
    if (!has_gap) blocks.push_back(box_mark(0));
    lay_out(std::move(blocks), sketch_);
  }

  PartSketch& add_part_of(std::string_view type) {
    if (type == "multichoice" || type == "calculatedmulti")
      return add_choice_part(options(), !flag_field(question_, "single", true),
                             flag_field(question_, "shuffleanswers", true), sketch_);
    if (type == "truefalse") return add_true_or_false();
    if (type == "shortanswer") return add_short_answer();
    if (type == "numerical" || type == "calculated" || type == "calculatedsimple") return add_numerical();
    if (type == "essay") return add_essay();
    if (type == "description") throw Skip("no-question");
    throw Skip("other-type", {{"type", std::string(type)}});
  }

  std::vector<OptionSketch> options() {
    std::vector<OptionSketch> all;
    for (const Element answer : question_.children("answer")) {
      std::string source = MoodleTexts::source_of(answer);
      if (wildcards_) {
        const bool in_figures = field_of(answer, "correctanswerformat") == "2";
        source = wildcards_->filled(source, texts_.prose,
                                    fmt::format("{}({{}}, {})", in_figures ? "figures" : "decimals",
                                                number_field(answer, "correctanswerlength", 2)));
      }
      all.push_back({{texts_.words(answer, source)}, credit_of(answer), feedback_of(answer)});
    }
    return all;
  }

  PartSketch& add_true_or_false() {
    std::vector<OptionSketch> both{{{say({"import.true"})}}, {{say({"import.false"})}}};
    bool first = true;
    for (const Element answer : question_.children("answer")) {
      const std::string word = lower(trim(MoodleTexts::source_of(answer)));
      // Old files name them in the teacher's language, with the true one first.
      OptionSketch& option = both[word == "true" || (word != "false" && first) ? 0 : 1];
      option.credit = credit_of(answer);
      option.feedback = feedback_of(answer);
      first = false;
    }
    return add_choice_part(std::move(both), false, false, sketch_);
  }

  PartSketch& add_short_answer() {
    std::vector<OptionSketch> words;
    for (const Element answer : question_.children("answer"))
      words.push_back({{everywhere(std::string(trim(MoodleTexts::source_of(answer))))},
                       credit_of(answer),
                       feedback_of(answer)});
    return add_text_part(words, flag_field(question_, "usecase", false), sketch_);
  }

  Band band_of(Element answer) {
    const std::string text(
        trim(answer.child("text") ? MoodleTexts::source_of(answer) : answer.child_value()));
    Band band{.centre = "",
              .tolerance = std::abs(number_field(answer, "tolerance", 0)),
              .credit = credit_of(answer),
              .feedback = feedback_of(answer)};
    if (text == "*") return band;
    if (!wildcards_) {
      band.centre = numeral(number_in(text));
      return band;
    }
    band.centre = wildcards_->formula(text);
    if (band.credit == 1 && sketch_.steps.empty())
      band.centre = sketch_.steps.emplace_back(wildcards_->new_name("result"), band.centre).first;
    const std::string type = field_of(answer, "tolerancetype", "1");
    band.relative = type == "1";
    if (type == "3") {
      band.low = fmt::format("yours / ({}) >= 1 / {}", band.centre, numeral(1 + band.tolerance));
      band.high = fmt::format("yours / ({}) <= {}", band.centre, numeral(1 + band.tolerance));
    }
    return band;
  }

  PartSketch& add_numerical() {
    std::vector<Band> bands;
    for (const Element answer : question_.children("answer")) bands.push_back(band_of(answer));
    PartSketch& part = add_number_part(std::move(bands), sketch_);
    if (const std::vector<Element> units = all_named(question_, "unit"); !units.empty())
      add_units(units, part);
    return part;
  }

  /// Any unit of the right kind is converted here, so the question's own must convert as it says.
  void add_units(const std::vector<Element>& units, PartSketch& part) {
    const std::string name = field_of(units[0], "unit_name");
    if (name.empty()) return;
    const std::optional<Measure> measure = make_unit({name}).measure;
    const bool is_graded = field_of(question_, "unitgradingtype", "0") != "0";
    if (is_graded && !measure) throw Skip("unknown-unit", {{"unit", name}});
    for (const Element other : std::span(units).subspan(1)) {
      const std::string other_name = field_of(other, "unit_name");
      if (!converts(other_name, name, number_field(other, "multiplier", 1)))
        throw Skip("unknown-unit", {{"unit", other_name}});
    }
    if (number_field(units[0], "multiplier", 1) != 1) throw Skip("unknown-unit", {{"unit", name}});
    part.keys["unit"] = yaml_text(name);
    if (!is_graded) return;
    part.kind = "quantity";
    sketch_.notes.insert("unit-penalty");
  }

  static bool converts(const std::string& other, const std::string& unit, double multiplier) {
    try {
      return nearly_equal(
          read_amount(numeral(multiplier) + ' ' + other, {make_unit({unit})}).component.nearest, 1, 1e-4);
    } catch (const Unreadable&) {
      return false;
    }
  }

  PartSketch& add_essay() {
    if (number_field(question_, "attachmentsrequired", 0) > 0 ||
        field_of(question_, "responseformat") == "noinline")
      throw Skip("upload");
    PartSketch& part = add_part("written", sketch_);
    part.answer = texts_.words(question_.child("graderinfo")).in(Lang::En);
    if (!part.answer.empty()) sketch_.notes.insert("grader-notes");
    if (!field_of(question_, "responsetemplate").empty()) sketch_.notes.insert("template");
    return part;
  }

  void read_matching(Blocks text) {
    std::vector<OptionSketch> all;
    ByName<Wording> pairs;
    for (const Element pair : question_.children("subquestion")) {
      const Wording match = texts_.prose.words(field_of(pair, "answer"), TextFormat::Plain, nullptr);
      if (std::ranges::count(all, std::vector{match}, &OptionSketch::texts) == 0) all.push_back({{match}});
      if (const Wording item = texts_.words(pair); !item.empty())
        pairs.emplace_back(item.in(Lang::En), match);
    }
    sketch_.statement = everywhere(fmt::to_string(fmt::join(text, "\n\n")));
    if (pairs.empty()) throw Skip("no-question");
    for (const auto& [item, match] : pairs) {
      for (OptionSketch& option : all) option.credit = option.texts[0] == match ? 1 : 0;
      PartSketch& part = add_choice_part(all, false, true, sketch_);
      part.ask = everywhere(item);
      part.points = points() / static_cast<double>(pairs.size());
    }
  }

  void add_feedback() {
    Wording if_wrong = unless_verdict(texts_.words(question_.child("incorrectfeedback")));
    if_wrong = join(if_wrong, texts_.words(question_.child("hint")), "\n\n");
    if (!field_of(question_.child("hint").next_sibling("hint"), "text").empty())
      sketch_.notes.insert("later-hints");
    for (PartSketch& part : sketch_.parts) {
      for (OptionSketch& option : part.options)
        option.feedback = option.feedback == if_wrong ? Wording{} : option.feedback;
      if (part.kind != "written") part.if_wrong = join(part.if_wrong, if_wrong, "\n\n");
    }
    add_praise(unless_verdict(texts_.words(question_.child("correctfeedback"))), sketch_);
    add_solution(texts_.words(question_.child("generalfeedback")), sketch_);
  }

  Element question_;
  Sketch& sketch_;
  MoodleTexts texts_;
  std::optional<Wildcards> wildcards_;
};

}  // namespace

void read_moodle_question(Element question, Sketch& sketch) {
  for (const Element tag : all_named(question, "tag")) sketch.take_credits(words_of(tag));
  const std::string_view type = question.attribute("type").value();
  type == "stack" ? read_stack_question(question, sketch) : MoodleReader(question, sketch).read(type);
}

}  // namespace misstep::importing
