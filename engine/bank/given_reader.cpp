#include <fmt/format.h>

#include <cmath>

#include "bank/loading.hpp"
#include "base/strings.hpp"
#include "math/arrays.hpp"

namespace misstep::loading {
namespace {

constexpr std::uint64_t most_listed = 10'000;

/// 3.00 is written so in order to be shown so, and 0.25 is not.
int decimals_asked_by(const Yaml& number) {
  const std::string& text = number.text();
  const std::size_t point = text.find('.');
  return point != std::string::npos && text.ends_with('0') && !contains(lower(text), 'e')
             ? static_cast<int>(text.size() - point - 1)
             : 0;
}

void leave_out(const Yaml& excepted, Given& given) {
  if (given.count > most_listed) excepted.fail(complaint("bad-range"));
  for (std::uint64_t i = 0; given.by > 0 && i < given.count; ++i) given.choices.push_back(given.in_range(i));
  for (const Yaml& value : excepted.list()) std::erase(given.choices, value.number());
  if (given.choices.empty()) excepted.fail(complaint("choices-or-range"));
  given.count = given.choices.size();
}

/// What a number may be drawn from.
Given read_range(const Yaml& map) {
  Given given;
  const bool has_range =
      map.find("from") != nullptr || map.find("to") != nullptr || map.find("by") != nullptr;
  if (const Yaml* choices = map.find("choices")) {
    if (has_range || choices->list().empty()) map.fail(complaint("choices-or-range"));
    for (const Yaml& choice : choices->list()) given.choices.push_back(choice.number());
    given.count = given.choices.size();
  } else if (has_range) {
    given.from = map.at("from").number();
    const double to = map.at("to").number();
    const bool whole = given.from == std::round(given.from) && to == std::round(to);
    given.by = whole && map.find("by") == nullptr ? 1 : map.at("by").number();
    const double strides = std::floor((to - given.from) / given.by + 1e-9);
    if (!(given.by > 0 && strides >= 0 && strides < 1e9)) map.fail(complaint("bad-range"));
    given.count = static_cast<std::uint64_t>(strides) + 1;
  }
  if (const Yaml* excepted = map.find("except")) leave_out(*excepted, given);
  return given;
}

bool is_number(const Yaml& cell) {
  try {
    static_cast<void>(cell.number());
    return true;
  } catch (const BankError&) {
    return false;
  }
}

/// A list is drawn as one given for each entry, and a table as one for its row. Steps then put them together.
class GivenReader {
 public:
  explicit GivenReader(Problem& problem) : problem_(problem) {}

  void read(const Yaml& key, const Yaml& value) {
    if (!read_signature(key).parameters.empty()) key.fail(complaint("given-with-arguments"));
    const std::string name = read_signature(key).name;
    if (value.shape == Yaml::List) value.fail(complaint("given-is-list"));
    if (value.shape != Yaml::Map) return static_cast<void>(add_entries(key, name, value, {}));
    if (value.find("rows") != nullptr) return add_table(key, name, value);
    value.allow_keys({"value", "from", "to", "by", "choices", "except", "distinct", "rows"});
    const std::size_t first = problem_.given.size();
    Expr entries = add_entries(key, name, value.at("value"), read_range(value));
    if (is_list(entries)) made_.push_back({&key, {name, {}, std::move(entries)}});
    const Yaml* distinct = value.find("distinct");
    if (distinct == nullptr || !distinct->flag()) return;
    if (problem_.given.size() - first < 2 || problem_.given.size() - first > problem_.given.back().count)
      distinct->fail(complaint("too-few-distinct"));
    for (std::size_t i = first; i < problem_.given.size(); ++i)
      problem_.given[i].differs_from_last = i - first;
  }

  void finish() {
    for (auto& [key, step] : made_) declare(*key, std::move(step), problem_);
    problem_.stated = problem_.steps.size();
  }

 private:
  Expr add(const Yaml& key, const std::string& name, Given given) {
    const int slot = static_cast<int>(problem_.given.size());
    declare(key, {name, {}, named(Op::Given, name, slot)}, problem_);
    problem_.given.push_back(std::move(given));
    return call_of(problem_.steps, slot);
  }

  Expr add_entries(const Yaml& key, const std::string& name, const Yaml& value, Given range) {
    if (value.shape != Yaml::List) {
      range.value = value.number();
      range.decimals = decimals_asked_by(value);
      return add(key, name, std::move(range));
    }
    Expr list = node(Op::List);
    for (const Yaml& item : value.items)
      list.args.push_back(add_entries(key, fmt::format("{}[{}]", name, list.args.size() + 1), item, range));
    return list;
  }

  void add_table(const Yaml& key, const std::string& name, const Yaml& table) {
    table.allow_keys({"rows"});
    const std::span<const Yaml> rows = table.at("rows").list();
    if (rows.empty() || rows.size() > max_list_items)
      table.at("rows").fail(complaint("row-count", {{"most", std::to_string(max_list_items)}}));
    const Expr row = add(key, name, {.value = 1, .from = 1, .by = 1, .count = rows.size()});
    Names columns;
    for (const auto& [column, first] : rows[0].entries()) {
      const std::string& heading = columns.emplace_back(read_signature(column).name);
      const bool numeric =
          std::ranges::all_of(rows, [&](const Yaml& each) { return is_number(each.at(heading)); });
      Expr cells = node(Op::List);
      for (const Yaml& each : rows) {
        const Yaml& cell = each.at(heading);
        numeric ? cells.args.push_back(literal(cell.number()))
                : problem_.text_columns[heading].push_back(read_wording(cell));
      }
      made_.push_back({&column, {heading, {}, numeric ? node(Op::Item, std::move(cells), row) : row}});
    }
    for (const Yaml& each : rows) each.allow_keys(columns);
  }

  Problem& problem_;
  std::vector<std::pair<const Yaml*, Step>> made_;
};

}  // namespace

void read_givens(const Yaml& file, Problem& problem) {
  Faults faults;
  GivenReader reader(problem);
  for (const auto& given : file.entries("given"))
    faults.collect([&] { reader.read(given.key, given.value); });
  faults.throw_if_any();
  reader.finish();
}

}  // namespace misstep::loading
