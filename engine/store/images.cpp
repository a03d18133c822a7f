#include "store/images.hpp"

#include "io/files.hpp"
#include "store/query.hpp"

namespace misstep {

std::optional<std::string> image_named(const Context& context, const std::string& name) {
  if (std::string bytes; Query(context.db, "SELECT bytes FROM images WHERE name = ?", name).next(bytes))
    return bytes;
  const auto file = context.library.bank().image(name);
  return file ? std::optional(read_bytes(*file)) : std::nullopt;
}

std::vector<std::string> images_starting(Database& db, const std::string& start) {
  return select_all<std::string>(db, "SELECT name FROM images WHERE substr(name, 1, length(?1)) = ?1", start);
}

void add_image(Database& db, const std::string& name, Id owner, std::string_view bytes) {
  execute(db, "INSERT OR IGNORE INTO images VALUES (?, ?, ?)", name, owner, Blob{bytes});
}

std::size_t image_bytes_of(Database& db, Id owner) {
  return select_one<std::size_t>(db, "SELECT sum(length(bytes)) FROM images WHERE owner = ?", owner);
}

}  // namespace misstep
