#pragma once

#include <filesystem>
#include <list>

#include "importing/prose.hpp"
#include "importing/xml.hpp"

namespace misstep::importing {

inline constexpr std::size_t max_source_bytes = 200'000'000;

/// A question as it stands in a file.
struct Found {
  Element element;  ///< a <question> of Moodle's, or an <item> of QTI
  std::string name, category;
  std::string origin;  ///< a digest of it
  std::string rights{};
  FindFile find{};
};

/// The questions in some files. Whatever is wrong with a file as a whole is refused here, before any of its
/// questions is looked at.
class Sources {
 public:
  /// XML, or a zip of any such. Refuses one with no questions.
  void add_file(const std::string& name, std::string bytes, const FindFile& find_beside);

  /// A file, or all that a folder holds at any depth.
  void add_path(const std::filesystem::path& path);

  [[nodiscard]] const std::vector<Found>& questions() const { return questions_; }

  /// Of XML, unpacked.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  void add_bytes(const std::string& name, std::string bytes, const FindFile& find_beside);
  void add_zip(const std::string& name, std::string bytes);
  void add_xml(const std::string& name, std::string_view bytes, const FindFile& find,
               const std::string& rights);
  void count_bytes(const std::string& name, std::size_t size);

  std::list<pugi::xml_document> documents_;
  std::vector<Found> questions_;
  std::size_t bytes_ = 0;
  std::ptrdiff_t tags_ = 0;
};

}  // namespace misstep::importing
