#include "importing/stack/question.hpp"

#include <fmt/format.h>

#include "answer/kinds/expression.hpp"
#include "importing/layout.hpp"
#include "importing/skip.hpp"
#include "importing/stack/parts.hpp"
#include "math/budget.hpp"

namespace misstep::importing {
namespace {

std::vector<std::string> input_names(Element question) {
  std::vector<std::string> names;
  for (const Element input : question.children("input")) names.push_back(field_of(input, "name"));
  return names;
}

/// Boxes that trees mark together, and the parts that they became.
struct Group {
  std::set<std::size_t> boxes;
  std::vector<const Tree*> trees;
  ByName<std::vector<std::size_t>> parts{};
};

class StackReader {
 public:
  StackReader(Element question, Sketch& sketch)
      : question_(question),
        sketch_(sketch),
        names_(input_names(question)),
        maxima_(*workings_, sketch),
        texts_(question, names_, sketch) {}

  void read() {
    if (flag_field(question_, "assumepositive", false))
      throw Skip("unknown-function", {{"name", "assume_pos"}});
    sketch_.take_credits(words_of(parse_html(field_of(question_, "questiondescription"))));
    maxima_.simplifies = flag_field(question_, "questionsimplify", true);
    if (field_of(question_, "complexno") == "j") maxima_.set("j", formula_value(node(Op::I)));
    maxima_.run(field_of(question_, "questionvariables"));
    for (const Element input : question_.children("input")) add_box(input);
    Blocks text = texts_.question(question_.child("questiontext"), maxima_);
    for (const Element tree : question_.children("prt"))
      total_ += trees_.emplace_back(tree, maxima_, names_).weight;
    if (total_ <= 0) throw Skip("no-question");
    BoxesOfParts boxes;
    for (Group& group : groups()) {
      add_parts(group);
      for (const auto& [part, own] : group.parts) boxes.push_back(own);
      for (const Element test : question_.children("qtest")) add_test(test, group);
    }
    merge_missing_constants();
    lay_out(std::move(text), boxes, sketch_);
    add_solution(texts_.feedback(question_.child("generalfeedback"), maxima_), sketch_);
    // Else each would get a list of Maxima's variables for its own.
    if (!sketch_.parts.back().solution.empty()) {
      for (PartSketch& part : std::span(sketch_.parts).first(sketch_.parts.size() - 1))
        part.solution = say({"import.solution-below"});
    }
    if (question_.child("hint")) sketch_.notes.insert("later-hints");
    workings_->write(sketch_);
  }

 private:
  void add_box(Element input) {
    const std::string type = field_of(input, "type");
    if (!contains(split("algebraic numerical matrix varmatrix dropdown radio checkbox boolean string", ' '),
                  type))
      throw Skip("other-input", {{"type", type}});
    Box& box = boxes_.emplace_back(Box{input, field_of(input, "name"), type, {}});
    try {
      box.model = maxima_.evaluate(field_of(input, "tans"));
    } catch (const Skip& skip) {
      box.model = {.type = Value::Unknown, .why = skip.why};
    }
  }

  std::vector<Group> groups() {
    std::vector<Group> all;
    for (const Tree& tree : trees_) {
      if (tree.weight == 0) sketch_.notes.insert("feedback");
      if (tree.weight == 0) continue;
      if (tree.boxes.empty()) throw Skip("own-marking");
      Group joined{tree.boxes, {&tree}};
      const auto overlaps = [&](const Group& group) {
        return std::ranges::find_first_of(group.boxes, tree.boxes) != group.boxes.end();
      };
      for (const Group& group : all) {
        if (!overlaps(group)) continue;
        joined.boxes.insert(group.boxes.begin(), group.boxes.end());
        joined.trees.insert(joined.trees.begin(), group.trees.begin(), group.trees.end());
      }
      std::erase_if(all, overlaps);
      all.push_back(std::move(joined));
    }
    for (std::size_t box = 0; box < boxes_.size(); ++box) {
      if (std::ranges::none_of(all, [box](const Group& group) { return group.boxes.contains(box); }))
        throw Skip("unmarked-box");
    }
    return all;
  }

  [[nodiscard]] double points_for(double weight) const {
    return number_field(question_, "defaultgrade", 1) * weight / total_;
  }

  void add_parts(Group& group) {
    std::vector<std::size_t> boxes(group.boxes.begin(), group.boxes.end());
    const std::string text = MoodleTexts::source_of(question_.child("questiontext"));
    std::ranges::stable_sort(boxes, {},
                             [&](std::size_t box) { return text.find("[[input:" + names_[box] + "]]"); });
    const bool together =
        score_boxes(boxes_, boxes, group.trees,
                    [this](Element holder, const Maxima& scope) { return texts_.feedback(holder, scope); });
    for (const std::size_t first : std::span(boxes).first(together ? 1 : boxes.size())) {
      const std::vector<std::size_t> own = together ? boxes : std::vector{first};
      std::vector<const Box*> scored;
      for (const std::size_t box : own) scored.push_back(&boxes_[box]);
      add_stack_part(scored, points_for(boxes_[first].weight), texts_, maxima_);
      group.parts.emplace_back(sketch_.parts.back().id, own);
    }
  }

  /// A rubric says once what a missing constant earns.
  void merge_missing_constants() {
    std::optional<double> credit;
    std::erase_if(sketch_.mistakes, [&](const MistakeSketch& mistake) {
      if (mistake.id != missing_constant) return false;
      if (credit && credit != mistake.credit) throw Skip("credit-for-form");
      return std::exchange(credit, mistake.credit).has_value();
    });
  }

  /// A test that cannot be put in Misstep's terms is left out.
  void add_test(Element test, const Group& group) {
    const auto entry = [&](const char* list, const std::string& name, const char* field) {
      return field_of(test.find_child([&](Element each) {
        return name_of(each) == list && field_of(each, "name") == name;
      }),
                      field);
    };
    try {
      double weight = 0;
      for (const Tree* tree : group.trees)
        weight += tree->weight * number_in(entry("expected", tree->name, "expectedscore"));
      Maxima scope = maxima_;
      scope.simplifies = false;
      std::map<std::size_t, std::pair<Box, Value>> values;
      for (const std::size_t box : group.boxes)
        values.emplace(box, std::pair(boxes_[box], scope.evaluate(entry("testinput", names_[box], "value"))));
      const auto answers = [values, parts = group.parts, workings = workings_](const Numbers& given) {
        ByName<std::string> typed;
        for (const auto& [part, own] : parts) {
          std::vector<std::string> entries;
          for (const std::size_t box : own)
            entries.push_back(response_to(values.at(box).first, values.at(box).second, *workings, given));
          typed.emplace_back(part,
                             own.size() > 1 ? fmt::format("[{}]", fmt::join(entries, ", ")) : entries[0]);
        }
        return typed;
      };
      sketch_.tests.push_back({answers, points_for(weight)});
    } catch (const Skip&) {
      return;
    }
  }

  Element question_;
  Sketch& sketch_;
  std::vector<std::string> names_;
  std::shared_ptr<Workings> workings_ = std::make_shared<Workings>();  ///< the tests outlive the reader
  Maxima maxima_;
  CasText texts_;
  std::vector<Box> boxes_;
  std::vector<Tree> trees_;
  double total_ = 0;
};

}  // namespace

void read_stack_question(Element question, Sketch& sketch) {
  const Budget budget(8 * opening_effort);
  StackReader(question, sketch).read();
}

}  // namespace misstep::importing
