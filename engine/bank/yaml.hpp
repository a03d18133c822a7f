#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "bank/fault.hpp"
#include "math/expr.hpp"

namespace misstep {

inline constexpr std::size_t max_yaml_bytes = 1'000'000;
inline constexpr std::size_t max_yaml_depth = 30;

/// A file's name as it is shown, and its text.
struct SourceFile {
  std::string name;
  std::string text;
};

/// The place of some bytes of a file, as far as they are on one line.
Place place_at(const SourceFile& file, std::size_t offset, std::size_t length = 1);

/// A YAML value that knows where it stands. Each accessor throws BankError when the value is not what it asks
/// for.
///
/// yaml-cpp's own tree keeps the last of two equal keys and expands aliases without bound, so this one is
/// built from the parser's events instead.
struct Yaml {
  enum Shape : std::uint8_t { Null, Scalar, List, Map };

  Shape shape = Null;
  std::string scalar{};
  std::vector<Yaml> keys{};   ///< of a map, in order
  std::vector<Yaml> items{};  ///< of a list; or a map's values, beside their keys
  std::shared_ptr<const SourceFile> file{};
  std::size_t offset = 0;

  [[nodiscard]] Place place() const;
  /// The place of some bytes of a scalar.
  [[nodiscard]] Place place(Span span) const;
  [[noreturn]] void fail(const Complaint& wrong) const;

  /// Requires a map with no keys but these.
  void allow_keys(const std::vector<std::string>& allowed) const;
  [[nodiscard]] const Yaml* find(std::string_view key) const;
  [[nodiscard]] const Yaml& at(std::string_view key) const;

  struct Entry {
    const Yaml& key;
    const Yaml& value;
  };
  [[nodiscard]] std::vector<Entry> entries() const;
  /// The entries under `key`; none if it is absent.
  [[nodiscard]] std::vector<Entry> entries(std::string_view key) const;

  /// A lone value counts as a list of one.
  [[nodiscard]] std::span<const Yaml> list() const;
  [[nodiscard]] std::span<const Yaml> list(std::string_view key) const;

  [[nodiscard]] const std::string& text() const;
  [[nodiscard]] double number() const;
  [[nodiscard]] int whole_number(int least, int most) const;
  [[nodiscard]] bool flag() const;
};

Yaml parse_yaml(SourceFile file);

}  // namespace misstep
