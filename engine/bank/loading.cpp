#include "bank/loading.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"
#include "math/formula_parser.hpp"

namespace misstep::loading {
namespace {

/// Reads the formula that stands at `span` of a scalar.
Expr read_formula_at(const Yaml& value, Span span, const Problem& problem, const Names& locals) {
  try {
    Expr formula = parse_formula(std::string_view(value.text()).substr(span.begin, span.end - span.begin));
    bind_names(formula, problem.steps, locals);
    return formula;
  } catch (const FormulaError& error) {
    throw BankError({{value.place({span.begin + error.span.begin, span.begin + error.span.end}), error.what(),
                      error.repair}});
  }
}

Text::Piece read_blank(const Yaml& value, Span span, const Problem& problem) {
  const std::string_view inner = std::string_view(value.scalar).substr(span.begin, span.end - span.begin);
  const bool is_step = std::ranges::find(problem.steps, "answer", &Step::name) != problem.steps.end();
  if (trim(inner) == "answer" && !is_step) return {Text::Piece::Answer};
  const bool mistaken = trim(inner).starts_with("mistaken(");
  if (mistaken) span.begin += static_cast<int>(inner.find('('));
  return {mistaken ? Text::Piece::Mistaken : Text::Piece::Value, "",
          read_formula_at(value, span, problem, {})};
}

std::vector<Text::Piece> read_pieces(const Yaml& value, const Problem& problem) {
  const std::string& text = value.text();
  const std::string_view source =
      std::string_view(value.file->text).substr(std::min(value.offset, value.file->text.size()));
  if (source.starts_with(text + " #") && source.size() > text.size() + 2 &&
      is_digit(source[text.size() + 2])) {
    value.fail("YAML takes the \" #\" in this text for the start of a comment", "put the text in quotes");
  }
  std::vector<Text::Piece> pieces;
  std::size_t done = 0;
  for (std::size_t open = text.find("{{"); open != std::string::npos; open = text.find("{{", open + 1)) {
    // The outer braces of \frac{{{a}}}{2}, and those of {{\rm x}}, are LaTeX's.
    if (text[open + 2] == '{' || text[open + 2] == '\\') continue;
    const std::size_t close = text.find("}}", open);
    const int begin = static_cast<int>(open);
    if (close == std::string::npos)
      throw BankError({{value.place({begin, begin + 2}), "this \"{{\" is never closed", "add \"}}\""}});
    pieces.push_back({Text::Piece::Words, text.substr(done, open - done)});
    pieces.push_back(read_blank(value, {begin + 2, static_cast<int>(close)}, problem));
    done = close + 2;
  }
  pieces.push_back({Text::Piece::Words, text.substr(done)});
  set_blanks(pieces);
  return pieces;
}

const Yaml& version_in(const Yaml& value, Lang lang) {
  if (value.shape != Yaml::Map) return value;
  if (value.keys.size() == 1 && contains(value.keys[0].scalar, ' ')) {
    value.fail("the \": \" in this text makes YAML read it as a key and a value", "put the text in quotes");
  }
  value.allow_keys({"en", "ko"});
  const Yaml* version = value.find(code_of(lang));
  if (version == nullptr || version->shape == Yaml::Null ||
      (version->shape == Yaml::Scalar && version->scalar.empty())) {
    value.fail(fmt::format("the {} translation is missing", lang == Lang::En ? "English" : "Korean"),
               fmt::format("add \"{}: …\", or write one string for both languages", code_of(lang)));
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
  if (format == nullptr)
    file.fail("\"format\" is missing", fmt::format("start the file with \"format: {}\"", file_format));
  if (format->number() != file_format) {
    format->fail(fmt::format("this release reads format {}, not {}", file_format, format->scalar),
                 "upgrade Misstep, or correct the number");
  }
}

const std::string& read_id(const Yaml& value) {
  const std::string& id = value.text();
  const auto fits = [](char c) {
    return is_letter(c) || is_digit(c) || c == '-' || c == '_' || c == '.' || !is_ascii(c);
  };
  if (id.empty() || !std::ranges::all_of(id, fits)) {
    value.fail(fmt::format("\"{}\" cannot be an id", id), "use letters, digits and \"-\", with no spaces");
  }
  return id;
}

const std::string& read_known(const Yaml& value, const Names& known, const std::string& what) {
  if (!contains(known, value.text()))
    value.fail(fmt::format("there is no {} \"{}\"", what, value.scalar), suggest(value.scalar, known));
  return value.scalar;
}

Names read_known_list(std::span<const Yaml> values, const Names& known, const std::string& what) {
  Names names;
  for (const Yaml& value : values) names.push_back(read_known(value, known, what));
  return names;
}

double read_share(const Yaml& value) {
  const auto share = parse_tolerance(value.text());
  if (!share || share->amount.value > 1)
    value.fail(fmt::format("\"{}\" is not a share of the credit", value.scalar),
               "write a number from 0 to 1, or a percentage");
  return share->amount.value;
}

Expr read_formula(const Yaml& value, const Problem& problem, const Names& locals) {
  const std::string& text = value.text();
  if (std::ranges::count(text, '(') > std::ranges::count(text, ')') &&
      value.file->text.compare(value.offset, text.size() + 1, text + ',') == 0) {
    value.fail("inside […] or {…}, a comma ends the formula", "put the whole formula in quotes");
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
  if (!sound)
    key.fail(fmt::format("\"{}\" cannot be a name in a formula", text),
             "use letters, digits and \"_\", as in mean_speed or speed(t)");
  if (step.parameters.size() > max_parameters)
    key.fail(fmt::format("a step takes at most {} arguments", max_parameters), "split it into two steps");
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
    text.versions[static_cast<std::size_t>(lang)] = read_pieces(version_in(value, lang), problem);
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
      .fail(fmt::format("these steps form a cycle: {}", fmt::join(chain, " → ")),
            "define one of them without the others");
}

}  // namespace misstep::loading
