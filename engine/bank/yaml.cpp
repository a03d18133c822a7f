#include "bank/yaml.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"
#include "math/doubles.hpp"
#include "math/formula_parser.hpp"

namespace misstep {

Place place_at(const SourceFile& file, std::size_t offset, std::size_t length) {
  const std::string_view text = file.text;
  offset = std::min(offset, text.size());
  const std::size_t line_start = offset == 0 ? 0 : text.rfind('\n', offset - 1) + 1;
  const std::string_view line = text.substr(line_start, text.find('\n', line_start) - line_start);
  return {file.name, static_cast<int>(std::ranges::count(text.substr(0, offset), '\n')) + 1,
          static_cast<int>(count_characters(line.substr(0, offset - line_start))) + 1,
          static_cast<int>(count_characters(line.substr(offset - line_start, length))), std::string(line)};
}

Place Yaml::place() const { return place_at(*file, offset, std::max<std::size_t>(scalar.size(), 1)); }

Place Yaml::place(Span span) const {
  // Quotes and folded lines shift the text, so the same occurrence of the same word is sought in the source.
  const std::size_t begin = std::min<std::size_t>(span.begin, scalar.size());
  const std::string piece = scalar.substr(begin, std::max(span.end - span.begin, 1));
  if (const std::size_t whole = file->text.find(scalar, offset); whole - offset <= 1) {
    return place_at(*file, whole + begin, piece.size());
  }
  std::size_t found = file->text.find(piece, offset);
  for (std::size_t at = scalar.find(piece); at < begin && found != std::string::npos;
       at = scalar.find(piece, at + 1)) {
    found = file->text.find(piece, found + 1);
  }
  return piece.empty() || found == std::string::npos ? place() : place_at(*file, found, piece.size());
}

void Yaml::fail(const Complaint& wrong) const { throw BankError({{place(), wrong}}); }

void Yaml::allow_keys(const std::vector<std::string>& allowed) const {
  if (shape != Map && shape != Null) {
    fail(complaint("keys-belong", {{"keys", fmt::to_string(fmt::join(allowed, ", "))}}));
  }
  for (const auto& [key, value] : entries()) {
    if (contains(allowed, key.scalar)) continue;
    const bool split_off = value.shape == Null && near_names(key.scalar, allowed).empty();
    key.fail(split_off ? complaint("split-at-comma", {{"name", key.scalar}})
                       : unknown_name("no-key", key.scalar, allowed));
  }
}

const Yaml* Yaml::find(std::string_view key) const {
  const auto found = std::ranges::find(keys, key, &Yaml::scalar);
  return found == keys.end() ? nullptr : &items[found - keys.begin()];
}

const Yaml& Yaml::at(std::string_view key) const {
  const Yaml* value = find(key);
  if (value == nullptr) fail(complaint("key-missing", {{"key", std::string(key)}}));
  return *value;
}

std::vector<Yaml::Entry> Yaml::entries() const {
  if (shape != Map && shape != Null) fail(complaint("names-belong"));
  std::vector<Entry> all;
  for (std::size_t i = 0; i < keys.size(); ++i) all.push_back({keys[i], items[i]});
  return all;
}

std::vector<Yaml::Entry> Yaml::entries(std::string_view key) const {
  const Yaml* value = find(key);
  return value != nullptr ? value->entries() : std::vector<Entry>{};
}

std::span<const Yaml> Yaml::list() const {
  return shape == List || shape == Null ? std::span(items) : std::span(this, 1);
}

std::span<const Yaml> Yaml::list(std::string_view key) const {
  const Yaml* value = find(key);
  return value != nullptr ? value->list() : std::span<const Yaml>{};
}

const std::string& Yaml::text() const {
  if (shape == Null) fail(complaint("value-missing"));
  if (shape != Scalar) fail(complaint("one-value-belongs"));
  return scalar;
}

double Yaml::number() const {
  try {
    Expr formula = parse_formula(text());
    bind_names(formula, {}, {});
    if (const double value = evaluate(formula); std::isfinite(value)) return value;
  } catch (const FormulaError&) {
    fail(complaint("not-a-number", {{"text", scalar}}));
  }
  fail(complaint("not-finite", {{"text", scalar}}));
}

int Yaml::whole_number(int least, int most) const {
  const double value = number();
  if (value != std::round(value) || value < least || value > most) {
    fail(complaint("out-of-range",
                   {{"text", scalar}, {"least", std::to_string(least)}, {"most", std::to_string(most)}}));
  }
  return static_cast<int>(value);
}

bool Yaml::flag() const {
  const std::string word = lower(text());
  if (word != "true" && word != "yes" && word != "false" && word != "no") {
    fail(complaint("not-a-flag", {{"text", scalar}}));
  }
  return word == "true" || word == "yes";
}

}  // namespace misstep
