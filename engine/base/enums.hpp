#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace misstep {

template <class Enum>
constexpr bool is_one_of(Enum value, std::initializer_list<Enum> values) {
  return std::ranges::find(values, value) != values.end();
}

/// What an enum's values are called in files, requests and the database.
template <class Enum, std::size_t count>
struct EnumNames {
  using Entry = std::pair<Enum, std::string_view>;
  std::array<Entry, count> entries;

  [[nodiscard]] constexpr std::string_view of(Enum value) const {
    return std::ranges::find(entries, value, &Entry::first)->second;
  }
  [[nodiscard]] constexpr std::optional<Enum> find(std::string_view name) const {
    const auto found = std::ranges::find(entries, name, &Entry::second);
    return found != entries.end() ? std::optional(found->first) : std::nullopt;
  }
};

}  // namespace misstep
