#include "library/pictures.hpp"

#include "base/strings.hpp"
#include "store/images.hpp"

namespace misstep {

void keep_image(const Author& author, const std::string& name, std::string_view bytes) {
  constexpr std::size_t max_own_bytes = 500'000'000;
  if (!image_types().contains(lower(std::filesystem::path(name).extension().string())) || bytes.empty() ||
      bytes.size() > max_image_bytes)
    throw Refusal(Refusal::BadInput, "bad-image");
  Database& db = author.context.db;
  db.write([&] {
    if (image_bytes_of(db, author.teacher.id) + bytes.size() > max_own_bytes)
      throw Refusal(Refusal::TooLarge, "too-many-images");
    add_image(db, name, author.teacher.id, bytes);
  });
}

std::string upload_image(const Author& author, const std::string& file_name, std::string_view bytes) {
  const std::string name =
      image_prefix(bytes) + "image" + lower(std::filesystem::path(file_name).extension().string());
  keep_image(author, name, bytes);
  return "images/" + name;
}

}  // namespace misstep
