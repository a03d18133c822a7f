#include "bank/loading.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"
#include "math/formula_parser.hpp"

namespace misstep::loading {
namespace {

/// Reads the formula that stands at `span` of a scalar.
Expr read_formula_at(const Yaml& value, Span span, const Problem& problem, const Names& locals,
                     const std::function<void(Expr&)>& before_binding = {}) {
  try {
    Expr formula = parse_formula(std::string_view(value.text()).substr(span.begin, span.end - span.begin));
    if (before_binding) before_binding(formula);
    bind_names(formula, problem.steps, locals);
    return formula;
  } catch (const FormulaError& error) {
    throw BankError(
        {{value.place({span.begin + error.span.begin, span.begin + error.span.end}), error.wrong}});
  }
}

/// Takes a call such as decimals(…, 2) off a blank, since it says how to show a value and is no function.
void read_style(Expr& formula, Text::Piece& piece, const Problem& problem) {
  static constexpr int most_digits = 15;
  if (formula.op != Op::Name || formula.args.empty() ||
      std::ranges::count(problem.steps, formula.name, &Step::name) > 0)
    return;
  const double digits =
      formula.args.size() == 2 && formula.args[1].op == Op::Number ? formula.args[1].number.value : -1;
  const bool has_digits = digits >= 0 && digits <= most_digits;
  if (formula.name == "mistaken" && formula.args.size() == 1) {
    piece.type = Text::Piece::Mistaken;
  } else if (formula.name == "exact" && formula.args.size() == 1) {
    piece.as_formula = true;
  } else if (formula.name == "unrounded" && formula.args.size() == 1) {
    piece.least_digits = most_digits - 3;
  } else if ((formula.name == "decimals" && has_digits) ||
             (formula.name == "figures" && has_digits && digits > 0)) {
    (formula.name == "decimals" ? piece.decimals : piece.figures) = static_cast<int>(digits);
  } else {
    return;
  }
  formula = Expr(formula.args[0]);
  read_style(formula, piece, problem);
}

Text::Piece read_blank(const Yaml& value, Span span, const Problem& problem, Lang lang) {
  const std::string inner(trim(std::string_view(value.scalar).substr(span.begin, span.end - span.begin)));
  if (inner == "answer" && std::ranges::count(problem.steps, inner, &Step::name) == 0)
    return {Text::Piece::Answer};
  Text::Piece piece{Text::Piece::Value};
  // A letter on its own is likelier a misspelt given than a formula.
  piece.formula = read_formula_at(value, span, problem, is_formula_name(inner) ? Names{} : problem.letters,
                                  [&](Expr& formula) { read_style(formula, piece, problem); });
  piece.as_formula = piece.as_formula || has_free_local(piece.formula);
  if (piece.formula.op != Op::Step) return piece;
  if (const auto column = problem.text_columns.find(piece.formula.name);
      column != problem.text_columns.end()) {
    for (const Wording& cell : column->second) piece.cells.push_back(cell.in(lang));
  }
  const std::vector<int> behind = piece.formula.slot < static_cast<int>(problem.stated)
                                      ? steps_behind({&piece.formula, 1}, {problem.steps, {}, {}})
                                      : std::vector<int>{};
  if (!behind.empty() && behind.front() < std::ssize(problem.given))
    piece.least_decimals = problem.given[behind.front()].decimals;
  return piece;
}

std::vector<Text::Piece> read_pieces(const Yaml& value, const Problem& problem, Lang lang) {
  const std::string& text = value.text();
  const std::string_view source =
      std::string_view(value.file->text).substr(std::min(value.offset, value.file->text.size()));
  if (source.starts_with(text + " #") && source.size() > text.size() + 2 &&
      is_digit(source[text.size() + 2])) {
    value.fail(complaint("hash-in-text"));
  }
  std::vector<Text::Piece> pieces;
  std::size_t done = 0;
  for (std::size_t open = find_blank(text, 0); open != std::string::npos; open = find_blank(text, done)) {
    const std::size_t close = text.find("}}", open);
    const int begin = static_cast<int>(open);
    if (close == std::string::npos)
      throw BankError({{value.place({begin, begin + 2}), complaint("unclosed-blank")}});
    pieces.push_back({Text::Piece::Words, text.substr(done, open - done)});
    pieces.push_back(read_blank(value, {begin + 2, static_cast<int>(close)}, problem, lang));
    done = close + 2;
  }
  pieces.push_back({Text::Piece::Words, text.substr(done)});
  set_blanks(pieces);
  return pieces;
}

const Yaml& version_in(const Yaml& value, Lang lang) {
  if (value.shape != Yaml::Map) return value;
  if (value.keys.size() == 1 && contains(value.keys[0].scalar, ' ')) {
    value.fail(complaint("colon-in-text"));
  }
  value.allow_keys({"en", "ko"});
  const Yaml* version = value.find(code_of(lang));
  if (version == nullptr || version->shape == Yaml::Null ||
      (version->shape == Yaml::Scalar && version->scalar.empty())) {
    value.fail(complaint(lang == Lang::En ? "english-missing" : "korean-missing"));
  }
  return *version;
}

}  // namespace

void Faults::collect(const std::function<void()>& read) {
  constexpr std::size_t most = 20;
  try {
    read();
  } catch (const BankError& error) {
    found_.insert(found_.end(), error.faults.begin(), error.faults.end());
  }
  if (found_.size() >= most) throw_if_any();
}

void Faults::throw_if_any() {
  if (!found_.empty()) throw BankError(std::move(found_));
}

void require_format(const Yaml& file) {
  const Yaml* format = file.find("format");
  if (format == nullptr) file.fail(complaint("format-missing", {{"format", std::to_string(file_format)}}));
  if (format->number() != file_format) {
    format->fail(
        complaint("other-format", {{"format", std::to_string(file_format)}, {"found", format->scalar}}));
  }
}

const std::string& read_id(const Yaml& value) {
  const std::string& id = value.text();
  const auto fits = [](char c) {
    return is_letter(c) || is_digit(c) || c == '-' || c == '_' || c == '.' || !is_ascii(c);
  };
  if (id.empty() || !std::ranges::all_of(id, fits)) {
    value.fail(complaint("bad-id", {{"id", id}}));
  }
  return id;
}

const std::string& read_known(const Yaml& value, const Names& known, const std::string& fault_key) {
  if (!contains(known, value.text())) value.fail(unknown_name(fault_key, value.scalar, known));
  return value.scalar;
}

Names read_known_list(std::span<const Yaml> values, const Names& known, const std::string& fault_key) {
  Names names;
  for (const Yaml& value : values) names.push_back(read_known(value, known, fault_key));
  return names;
}

double read_share(const Yaml& value) {
  const auto share = parse_tolerance(value.text());
  if (!share || share->amount.value > 1) value.fail(complaint("bad-share", {{"text", value.scalar}}));
  return share->amount.value;
}

Expr read_formula(const Yaml& value, const Problem& problem, const Names& locals) {
  const bool in_braces = value.shape == Yaml::Map &&
                         std::ranges::count(value.items, Yaml::Null, &Yaml::shape) == std::ssize(value.items);
  if (value.shape == Yaml::List || in_braces) {
    Expr list = node(Op::List);
    for (const Yaml& item : in_braces ? value.keys : value.items)
      list.args.push_back(read_formula(item, problem, locals));
    return list;
  }
  const std::string& text = value.text();
  if (std::ranges::count(text, '(') > std::ranges::count(text, ')') &&
      value.file->text.compare(value.offset, text.size() + 1, text + ',') == 0) {
    value.fail(complaint("comma-in-formula"));
  }
  return read_formula_at(value, {0, static_cast<int>(text.size())}, problem, locals);
}

Step read_signature(const Yaml& key) {
  const std::string_view text = key.text();
  const std::size_t open = std::min(text.find('('), text.size());
  Step step{std::string(trim(text.substr(0, open))), {}, {}};
  bool sound = is_formula_name(step.name) && (open == text.size() || text.ends_with(')'));
  for (const auto name :
       split(sound && open < text.size() ? text.substr(open + 1, text.size() - open - 2) : "", ',')) {
    sound = sound && is_formula_name(name) && !contains(step.parameters, name);
    step.parameters.emplace_back(name);
  }
  if (!sound) key.fail(complaint("bad-name", {{"name", std::string(text)}}));
  if (step.parameters.size() > max_parameters)
    key.fail(complaint("many-arguments", {{"most", std::to_string(max_parameters)}}));
  return step;
}

Wording read_wording(const Yaml& value) {
  Wording wording;
  for (const Lang lang : languages) wording.in(lang) = version_in(value, lang).text();
  return wording;
}

Text read_text(const Yaml& value, const Problem& problem) {
  Text text;
  for (const Lang lang : languages)
    text.versions[static_cast<std::size_t>(lang)] = read_pieces(version_in(value, lang), problem, lang);
  return text;
}

Text read_optional_text(const Yaml& map, std::string_view key, const Problem& problem) {
  const Yaml* value = map.find(key);
  return value != nullptr ? read_text(*value, problem) : Text{};
}

Text as_text(const Wording& wording) {
  Text text;
  for (std::size_t lang = 0; lang < languages.size(); ++lang)
    text.versions[lang].push_back({Text::Piece::Words, wording.versions[lang]});
  return text;
}

int add_hidden_step(Problem& problem, Step step, StepNote note) {
  // No name in a formula starts with a space.
  step.name.insert(0, " ");
  problem.steps.push_back(std::move(step));
  problem.notes.push_back(std::move(note));
  return static_cast<int>(problem.steps.size()) - 1;
}

void refuse_cycle(const Scope& scope, const Yaml& where) {
  std::vector<std::string_view> chain;
  for (const int step : find_cycle(scope)) chain.push_back(trim(scope.steps[step].name));
  if (chain.empty()) return;
  const auto first = std::ranges::find_if(
      where.keys, [&](const Yaml& key) { return contains(chain, read_signature(key).name); });
  (first != where.keys.end() ? *first : where)
      .fail(complaint("cycle", {{"steps", fmt::to_string(fmt::join(chain, " → "))}}));
}

}  // namespace misstep::loading
