#include "io/fields.hpp"

#include <fmt/format.h>

#include <charconv>
#include <nlohmann/json.hpp>
#include <set>

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "io/secrets.hpp"

namespace misstep {
namespace {

/// An ordered object finds its keys one by one, so their number needs a bound.
constexpr std::size_t max_keys = 2000;

template <class Value>
Value or_refuse(std::optional<Value> fallback, const std::string& key) {
  if (!fallback) throw Refusal(Refusal::BadInput, "needs-field", {{"field", key}});
  return *std::move(fallback);
}

std::string text_of(const Json& value, const std::string& key) {
  if (!value.is_string() && !value.is_number()) refuse_field(key, "text");
  return value.is_string() ? value.get<std::string>() : value.dump();
}

double number_of(const Json& value) {
  if (!value.is_string()) return value.is_number() ? value.get<double>() : NAN;
  const std::string_view text = trim(value.get_ref<const std::string&>());
  double number = NAN;
  return std::from_chars(text.begin(), text.end(), number).ptr == text.end() ? number : NAN;
}

}  // namespace

void refuse_field(const std::string& key, const std::string& wanted) {
  throw Refusal(Refusal::BadInput, "bad-field", {{"field", key}, {"wanted", wanted}});
}

Json parse_object(std::string_view text) {
  std::vector<std::set<std::string>> keys;
  const auto watch = [&](int depth, Json::parse_event_t event, Json& parsed) {
    if (depth > max_json_depth)
      throw Refusal(Refusal::BadInput, "too-deep", {{"most", std::to_string(max_json_depth)}});
    if (event == Json::parse_event_t::object_start) keys.emplace_back();
    if (event == Json::parse_event_t::object_end) keys.pop_back();
    if (event != Json::parse_event_t::key) return true;
    if (!keys.back().insert(parsed.get<std::string>()).second)
      throw Refusal(Refusal::BadInput, "twice-in-json", {{"field", parsed}});
    if (keys.back().size() > max_keys)
      throw Refusal(Refusal::BadInput, "too-many-keys", {{"most", std::to_string(max_keys)}});
    return true;
  };
  try {
    Json object = Json::parse(text, watch);
    if (!object.is_object()) throw Refusal(Refusal::BadInput, "bad-json", {{"detail", object.type_name()}});
    return object;
  } catch (const Json::exception& error) {
    const std::string_view detail = error.what();
    throw Refusal(Refusal::BadInput, "bad-json",
                  {{"detail", std::string(detail.substr(detail.find("] ") + 2, 200))}});
  }
}

void Fields::refuse_near_misses(const std::vector<std::string>& known) const {
  for (const auto& item : object_.items()) {
    if (contains(known, item.key())) continue;
    for (const std::string& near : near_names(item.key(), known)) {
      const bool alike =
          lower(item.key()) == near || (item.key().size() > 3 && lower(item.key()[0]) == near[0]);
      if (alike && !has(near))
        throw Refusal(Refusal::BadInput, "unknown-field", {{"field", item.key()}, {"near", near}});
    }
  }
}

const Json* Fields::find(const std::string& key) const {
  const auto found = object_.find(key);
  return found != object_.end() && !found->is_null() ? &*found : nullptr;
}

std::string Fields::text(const std::string& key, std::optional<std::string> fallback) const {
  const Json* value = find(key);
  return value != nullptr ? text_of(*value, key) : or_refuse(std::move(fallback), key);
}

std::string Fields::prose(const std::string& key, std::size_t most_characters) const {
  std::string typed(trim(text(key)));
  if (typed.empty() || !is_utf8(typed) || count_characters(typed) > most_characters) {
    throw Refusal(Refusal::BadInput, "bad-prose",
                  {{"field", key}, {"most", std::to_string(most_characters)}});
  }
  return typed;
}

double Fields::number(const std::string& key, double least, double most,
                      std::optional<double> fallback) const {
  if (!has(key)) return or_refuse(fallback, key);
  const double number = number_of(*find(key));
  if (std::isnan(number) || number < least || number > most)
    refuse_field(key, fmt::format("a number from {:g} to {:g}", least, most));
  return number;
}

std::int64_t Fields::whole(const std::string& key, std::int64_t least, std::int64_t most,
                           std::optional<std::int64_t> fallback) const {
  if (!has(key)) return or_refuse(fallback, key);
  const double number = number_of(*find(key));
  if (number != std::floor(number) || number < static_cast<double>(least) ||
      number > static_cast<double>(most)) {
    refuse_field(key, fmt::format("a whole number from {} to {}", least, most));
  }
  return static_cast<std::int64_t>(number);
}

std::string Fields::bytes(const std::string& key) const {
  std::optional<std::string> decoded = from_base64(text(key));
  if (!decoded) refuse_field(key, "base64");
  return std::move(*decoded);
}

bool Fields::flag(const std::string& key, bool fallback) const {
  const Json* value = find(key);
  if (value == nullptr) return fallback;
  if (*value != true && *value != false && *value != "true" && *value != "false")
    refuse_field(key, "true or false");
  return *value == true || *value == "true";
}

Lang Fields::lang(Lang fallback) const {
  const std::optional<Lang> found = find_language(lower(trim(text("lang", code_of(fallback)))));
  if (!found) refuse_field("lang", "en or ko");
  return *found;
}

std::uint64_t Fields::seed() const { return whole("seed", 0, max_seed, 0); }

std::vector<std::string> Fields::lines(const std::string& key) const {
  constexpr std::size_t most_bytes = 20'000;
  std::vector<std::string> all;
  std::size_t bytes = 0;
  for (const std::string& item : has(key) && find(key)->is_string() ? std::vector{text(key)} : texts(key)) {
    bytes += item.size() + 1;
    if (bytes > most_bytes) refuse_field(key, "at most 20,000 bytes");
    const std::vector<std::string_view> pieces = split(item, '\n');
    all.insert(all.end(), pieces.begin(), pieces.end());
    if (pieces.empty()) all.emplace_back();
  }
  while (!all.empty() && all.back().empty()) all.pop_back();
  return all;
}

std::vector<std::string> Fields::texts(const std::string& key) const {
  std::vector<std::string> texts;
  if (!has(key)) return texts;
  if (!find(key)->is_array()) refuse_field(key, "a list");
  for (const Json& item : *find(key)) texts.push_back(text_of(item, key));
  return texts;
}

const Json& Fields::object_under(const std::string& key) const {
  static const Json none = Json::object();
  const Json* value = find(key);
  if (value != nullptr && !value->is_object()) refuse_field(key, "an object");
  return value != nullptr ? *value : none;
}

std::map<std::string, std::string> Fields::texts_by_name(const std::string& key) const {
  std::map<std::string, std::string> texts;
  for (const auto& item : object_under(key).items()) {
    if (!item.value().is_null()) texts[item.key()] = text_of(item.value(), key + '.' + item.key());
  }
  return texts;
}

std::map<std::string, double> Fields::numbers_by_name(const std::string& key) const {
  std::map<std::string, double> numbers;
  for (const auto& item : object_under(key).items()) {
    numbers[item.key()] = number_of(item.value());
    if (!std::isfinite(numbers[item.key()])) refuse_field(key + '.' + item.key(), "a number");
  }
  return numbers;
}

}  // namespace misstep
