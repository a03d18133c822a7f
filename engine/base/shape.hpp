#pragma once

#include <optional>
#include <tuple>

#include "base/strings.hpp"

/// Lists the members of a struct that leave the program. Its JSON, its columns in a terminal and its type in
/// the browser all derive from this list. A member named `class_` is the key "class". A struct that derives
/// from another such names it as `Extends`.
#define MISSTEP_FIELDS(...)                                     \
  static constexpr std::string_view field_names = #__VA_ARGS__; \
  [[nodiscard]] auto field_values() const { return std::tie(__VA_ARGS__); }

namespace misstep {

template <class Value>
concept Shaped = requires { Value::field_names; };

/// A key that is null when it has no value. That of a plain optional is left out.
template <class Value>
struct Nullable : std::optional<Value> {
  using std::optional<Value>::optional;
};

template <class Value>
Nullable<Value> nullable(bool present, Value value) {
  return present ? Nullable<Value>(std::move(value)) : Nullable<Value>();
}

/// For a list that is left out while it is empty.
template <class Item>
void append_to(std::optional<std::vector<Item>>& list, std::type_identity_t<Item> item) {
  (list ? *list : list.emplace()).push_back(std::move(item));
}

/// An object whose keys keep their order.
template <class Value>
using ByName = std::vector<std::pair<std::string, Value>>;

template <class Value>
concept MaybeEmpty = requires { typename Value::value_type; } &&
                     std::derived_from<Value, std::optional<typename Value::value_type>>;

template <class Value>
concept Omissible = MaybeEmpty<Value> && std::same_as<Value, std::optional<typename Value::value_type>>;

template <class Value>
concept Keyed = requires(Value entries) { std::string_view(entries.begin()->first); };

template <Shaped Value, class Visitor>
void for_each_field(const Value& value, const Visitor& visit) {
  if constexpr (requires { typename Value::Extends; }) for_each_field<typename Value::Extends>(value, visit);
  static const std::vector<std::string_view> names = split(Value::field_names, ',');
  auto name = names.begin();
  const auto next_name = [&] { return name->substr(0, name->find_last_not_of('_') + 1); };
  std::apply([&](const auto&... fields) { ((visit(next_name(), fields), ++name), ...); },
             value.field_values());
}

}  // namespace misstep
