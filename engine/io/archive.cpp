#include "io/archive.hpp"

#include <zip.h>
#include <stdexcept>

namespace misstep {

ZipReader::ZipReader(std::string_view bytes) : archive_(nullptr, zip_discard) {
  zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  archive_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
  if (!archive_) zip_source_free(source);
}

std::vector<std::string> ZipReader::names() const {
  std::vector<std::string> names;
  for (zip_int64_t i = 0; i < zip_get_num_entries(archive_.get(), 0); ++i) {
    if (const char* name = zip_get_name(archive_.get(), i, ZIP_FL_ENC_GUESS)) names.emplace_back(name);
  }
  return names;
}

std::optional<std::size_t> ZipReader::size_of(const std::string& name) const {
  zip_stat_t entry{};
  return zip_stat(archive_.get(), name.c_str(), ZIP_FL_NOCASE, &entry) == 0 ? std::optional(entry.size)
                                                                            : std::nullopt;
}

std::optional<std::string> ZipReader::read(const std::string& name) const {
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
      zip_fopen(archive_.get(), name.c_str(), ZIP_FL_NOCASE), zip_fclose);
  // One byte more, so that the read reaches the end and its checksum.
  std::string bytes(size_of(name).value_or(0) + 1, '\0');
  if (!file || zip_fread(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes) - 1)
    return std::nullopt;
  bytes.pop_back();
  return bytes;
}

std::string zip_of(const std::map<std::string, std::string>& files) {
  const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> buffer(
      zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
  zip_source_keep(buffer.get());
  zip_t* archive = zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr);
  for (const auto& [name, bytes] : files)
    zip_file_add(archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0),
                 ZIP_FL_ENC_UTF_8);
  zip_stat_t written{};
  if (zip_close(archive) != 0 || zip_source_stat(buffer.get(), &written) != 0 ||
      zip_source_open(buffer.get()) != 0)
    throw std::runtime_error("the zip could not be made");
  std::string bytes(written.size, '\0');
  zip_source_read(buffer.get(), bytes.data(), bytes.size());
  return bytes;
}

}  // namespace misstep
