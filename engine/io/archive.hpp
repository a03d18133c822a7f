#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

struct zip;

namespace misstep {

/// A zip in memory. Nothing of it is ever unpacked to disk.
class ZipReader {
 public:
  /// The bytes must outlive it.
  explicit ZipReader(std::string_view bytes);

  [[nodiscard]] bool is_zip() const { return archive_ != nullptr; }
  [[nodiscard]] std::vector<std::string> names() const;

  /// The size that an entry claims, which is all that `read` will unpack. Letter case does not matter.
  [[nodiscard]] std::optional<std::size_t> size_of(const std::string& name) const;

  /// Nothing if it is absent or damaged.
  [[nodiscard]] std::optional<std::string> read(const std::string& name) const;

 private:
  std::unique_ptr<zip, void (*)(zip*)> archive_;
};

/// Of files by their names.
std::string zip_of(const std::map<std::string, std::string>& files);

}  // namespace misstep
