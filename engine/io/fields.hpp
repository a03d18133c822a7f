#pragma once

#include <map>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "base/scalars.hpp"
#include "base/wording.hpp"

namespace misstep {

using Json = nlohmann::ordered_json;

inline constexpr int max_json_depth = 20;

/// Parses a request or a line of a batch. Refuses anything but an object, and a key that is there twice.
Json parse_object(std::string_view text);

/// The fields of a request. Each accessor refuses a value of the wrong kind, by name. Null counts as absent.
class Fields {
 public:
  explicit Fields(const Json& object) : object_(object) {}

  /// Other keys may ride along, but one that looks like a slip for a known key would be a silent misread.
  void refuse_near_misses(const std::vector<std::string>& known) const;

  [[nodiscard]] const Json* find(const std::string& key) const;
  [[nodiscard]] bool has(const std::string& key) const { return find(key) != nullptr; }

  /// A number counts as its text, and a number may come as text.
  [[nodiscard]] std::string text(const std::string& key, std::optional<std::string> fallback = {}) const;
  [[nodiscard]] std::optional<std::string> text_if_any(const std::string& key) const {
    return has(key) ? std::optional(text(key)) : std::nullopt;
  }
  /// Free text, such as a title or a reason. Refuses what is empty or too long.
  [[nodiscard]] std::string prose(const std::string& key, std::size_t most_characters = 200) const;
  [[nodiscard]] double number(const std::string& key, double least, double most,
                              std::optional<double> fallback = {}) const;
  [[nodiscard]] std::int64_t whole(const std::string& key, std::int64_t least, std::int64_t most,
                                   std::optional<std::int64_t> fallback = {}) const;
  /// Sent in base64.
  [[nodiscard]] std::string bytes(const std::string& key) const;
  [[nodiscard]] bool flag(const std::string& key, bool fallback = false) const;
  [[nodiscard]] Lang lang(Lang fallback) const;
  [[nodiscard]] std::uint64_t seed() const;

  /// These are empty if the key is absent.
  [[nodiscard]] std::vector<std::string> texts(const std::string& key) const;
  /// A list of texts or one text, cut at each line break.
  [[nodiscard]] std::vector<std::string> lines(const std::string& key) const;
  [[nodiscard]] std::map<std::string, std::string> texts_by_name(const std::string& key) const;
  [[nodiscard]] std::map<std::string, double> numbers_by_name(const std::string& key) const;

 private:
  [[nodiscard]] const Json& object_under(const std::string& key) const;

  const Json& object_;
};

[[noreturn]] void refuse_field(const std::string& key, const std::string& wanted);

}  // namespace misstep
