#pragma once

#include <utility>

#include "base/shape.hpp"

namespace misstep {

/// Bytes that are not UTF-8, as a student may have sent, become U+FFFD.
void append_json_text(std::string& out, std::string_view text);
void append_json_number(std::string& out, double number);

template <class Value>
void append_json(std::string& out, const Value& value) {
  bool first = true;
  const auto append_entry = [&](std::string_view key, const auto& item) {
    if constexpr (Omissible<std::remove_cvref_t<decltype(item)>>) {
      if (!item) return;
    }
    if (!std::exchange(first, false)) out += ',';
    append_json_text(out, key);
    append_json(out += ':', item);
  };
  if constexpr (std::same_as<Value, bool>) {
    out += value ? "true" : "false";
  } else if constexpr (std::integral<Value>) {
    out += std::to_string(value);
  } else if constexpr (std::floating_point<Value>) {
    append_json_number(out, value);
  } else if constexpr (std::convertible_to<Value, std::string_view>) {
    append_json_text(out, value);
  } else if constexpr (MaybeEmpty<Value>) {
    value ? append_json(out, *value) : void(out += "null");
  } else if constexpr (Shaped<Value>) {
    out += '{';
    for_each_field(value, append_entry);
    out += '}';
  } else if constexpr (Keyed<Value>) {
    out += '{';
    for (const auto& [key, item] : value) append_entry(key, item);
    out += '}';
  } else {
    out += '[';
    for (const auto& item : value) append_json(std::exchange(first, false) ? out : out += ',', item);
    out += ']';
  }
}

/// On one line.
template <class Value>
std::string to_json(const Value& value) {
  std::string out;
  append_json(out, value);
  return out;
}

}  // namespace misstep
