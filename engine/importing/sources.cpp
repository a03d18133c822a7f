#include "importing/sources.hpp"

#include <mutex>

#include "bank/bank.hpp"
#include "base/unicode.hpp"
#include "importing/moodle_text.hpp"
#include "io/archive.hpp"
#include "io/files.hpp"
#include "io/secrets.hpp"

namespace misstep::importing {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_entries = 50'000;
constexpr std::size_t max_questions = 20'000;

[[noreturn]] void refuse_file(const char* key, const std::string& name,
                              Refusal::Cause cause = Refusal::BadInput) {
  throw Refusal(cause, key, {{"file", name}});
}

bool has_ending(const std::string& name, std::string_view endings) {
  const fs::path path = name;
  return contains(split(endings, ' '), lower(path.extension().string())) &&
         !path.filename().string().starts_with('.');
}

bool leaves_its_folder(std::string path) {
  std::ranges::replace(path, '\\', '/');
  return path.starts_with('/') || (path.size() > 1 && path[1] == ':') || contains(split(path, '/'), "..");
}

/// Canvas writes each quiz twice, and only the copy in non_cc_assessments has all its types of question.
bool has_fuller_twin(const fs::path& file, const std::function<bool(const fs::path&)>& exists) {
  const fs::path quiz = file.parent_path();
  return file.filename() == "assessment_qti.xml" &&
         exists(quiz.parent_path() / "non_cc_assessments" / (quiz.filename().string() + ".xml.qti"));
}

/// Where an export may keep the file at an address, from a file in `folder`.
std::vector<fs::path> places_for(std::string address, const fs::path& folder) {
  if (address.starts_with('$')) address.erase(0, address.find('/') + 1);
  while (address.starts_with("../")) address.erase(0, 3);
  if (address.empty() || leaves_its_folder(address)) return {};
  return {folder / address, folder.parent_path() / address, folder.parent_path() / "web_resources" / address,
          folder / "web_resources" / address};
}

/// "$course$/top/Algebra/Roots" is "Algebra / Roots". Moodle doubles a slash that is part of a name.
std::string chapter_of(std::string category) {
  replace_all(category, "//", "\x01");
  std::string chapter;
  for (const std::string_view name : split(category, '/')) {
    if (!name.starts_with('$') && name != "top" && !name.empty())
      chapter.append(chapter.empty() ? "" : " / ").append(name);
  }
  std::ranges::replace(chapter, '\x01', '/');
  return chapter;
}

/// Where the questions are kept one to a file, the folders are their categories.
void file_under(const std::string& folder, std::span<Found> questions) {
  for (Found& found : questions) {
    if (found.category.empty() && folder != "." && is_utf8(folder))
      found.category = on_one_line(chapter_of(folder), 200);
  }
}

std::vector<Found> moodle_questions(Element quiz) {
  std::vector<Found> found;
  std::string category;
  for (const Element question : quiz.children("question")) {
    const bool is_category = std::string_view(question.attribute("type").value()) == "category";
    is_category ? void(category = chapter_of(field_of(question, "category")))
                : found.push_back({question, field_of(question, "name"), category, ""});
  }
  return found;
}

std::vector<Found> qti_items(Element root) {
  std::vector<Found> found;
  for (const Element item : all_named(root, "item")) {
    Element holder = item.parent();
    while (name_of(holder) == "section") holder = holder.parent();
    std::string category = holder.attribute("title").value();
    for (const Element field : holder.child("qtimetadata")) {
      if (trim(words_of(field.child("fieldlabel"))) == "bank_title")
        category = words_of(field.child("fieldentry"));
    }
    found.push_back({item, item.attribute("title").value(), category, ""});
  }
  return found;
}

std::string rights_in(const std::string& manifest) {
  pugi::xml_document document;
  if (!document.load_buffer(manifest.data(), manifest.size()) || is_nested_too_deeply(document)) return "";
  const std::vector<Element> rights = all_named(document, "rights");
  const std::vector<Element> described = all_named(rights.empty() ? Element() : rights[0], "description");
  return described.empty() || !is_utf8(manifest) ? "" : on_one_line(words_of(described[0]), 300);
}

/// Its images are unpacked only when a question asks for them, which any thread may do.
struct OpenZip {
  explicit OpenZip(std::string packed) : bytes(std::move(packed)), reader(bytes) {}

  std::optional<std::string> image(const std::string& address, const fs::path& folder) {
    const std::scoped_lock lock(mutex);
    for (const fs::path& place : places_for(address, folder)) {
      if (const auto size = reader.size_of(place)) return *size > max_image_bytes ? "" : reader.read(place);
    }
    return std::nullopt;
  }

  std::string bytes;
  ZipReader reader;
  std::mutex mutex;
};

FindFile files_beside(const fs::path& file) {
  return
      [folder = fs::absolute(file).parent_path()](const std::string& address) -> std::optional<std::string> {
        for (const fs::path& place : places_for(address, folder)) {
          std::error_code absent;
          if (fs::is_regular_file(fs::symlink_status(place, absent)))
            return fs::file_size(place) > max_image_bytes ? "" : read_bytes(place);
        }
        return std::nullopt;
      };
}

}  // namespace

void Sources::count_bytes(const std::string& name, std::size_t size) {
  if (size > max_source_bytes - bytes_) refuse_file("import-too-large", name, Refusal::TooLarge);
  bytes_ += size;
}

void Sources::add_xml(const std::string& name, std::string_view bytes, const FindFile& find,
                      const std::string& rights) {
  // Each tag costs some hundred bytes of memory.
  constexpr std::ptrdiff_t max_tags = 8'000'000;
  tags_ += std::ranges::count(bytes, '<') + std::ranges::count(bytes, '=');
  if (tags_ > max_tags) refuse_file("import-too-large", name, Refusal::TooLarge);
  pugi::xml_document& document = documents_.emplace_back();
  const pugi::xml_parse_result parsed =
      document.load_buffer(bytes.data(), bytes.size(), pugi::parse_default | pugi::parse_doctype);
  const Element root = document.document_element();
  if (name_of(root) != "quiz" && name_of(root) != "questestinterop") return documents_.pop_back();
  if (!parsed) {
    const std::string_view sound = bytes.substr(0, static_cast<std::size_t>(parsed.offset));
    throw Refusal(Refusal::BadInput, "import-damaged",
                  {{"file", name}, {"line", std::to_string(std::ranges::count(sound, '\n') + 1)}});
  }
  if (is_nested_too_deeply(root)) refuse_file("import-too-deep", name, Refusal::TooLarge);
  if (std::string_view(document.first_child().value()).find("<!ENTITY") != std::string_view::npos)
    refuse_file("import-entities", name);
  for (Found& found : name_of(root) == "quiz" ? moodle_questions(root) : qti_items(root)) {
    const std::string markup = markup_of(found.element);
    if (!is_utf8(markup) || !is_utf8(found.category)) refuse_file("import-not-utf8", name);
    questions_.push_back({found.element, on_one_line(found.name, 300), on_one_line(found.category, 200),
                          digest_of("question", markup).substr(0, 16), rights, find});
  }
  if (questions_.size() > max_questions) refuse_file("import-too-large", name, Refusal::TooLarge);
}

void Sources::add_zip(const std::string& name, std::string bytes) {
  const auto zip = std::make_shared<OpenZip>(std::move(bytes));
  if (!zip->reader.is_zip()) refuse_file("import-bad-zip", name);
  std::vector<std::string> entries = zip->reader.names();
  if (entries.size() > max_entries) refuse_file("import-too-large", name, Refusal::TooLarge);
  if (std::ranges::any_of(entries, leaves_its_folder)) refuse_file("import-leaves-zip", name);
  const auto exists = [&](const fs::path& entry) { return zip->reader.size_of(entry).has_value(); };
  std::erase_if(entries, [&](const std::string& entry) {
    return !has_ending(entry, ".xml .qti") || has_fuller_twin(entry, exists);
  });
  for (const std::string& entry : entries) count_bytes(name, zip->reader.size_of(entry).value_or(0));
  const auto unpacked = [&](const std::string& entry) {
    std::optional<std::string> contents = zip->reader.read(entry);
    if (!contents) refuse_file("import-bad-zip", name);
    return std::move(*contents);
  };
  const std::string rights =
      contains(entries, "imsmanifest.xml") ? rights_in(unpacked("imsmanifest.xml")) : "";
  std::ranges::sort(entries);
  for (const std::string& entry : entries) {
    const auto find = [zip, folder = fs::path(entry).parent_path()](const std::string& address) {
      return zip->image(address, folder);
    };
    const std::size_t first = questions_.size();
    add_xml(name + '/' + entry, unpacked(entry), find, rights);
    if (!contains(entries, "imsmanifest.xml"))
      file_under(fs::path(entry).parent_path(), std::span(questions_).subspan(first));
  }
}

void Sources::add_bytes(const std::string& name, std::string bytes, const FindFile& find_beside) {
  if (bytes.starts_with("PK")) return add_zip(name, std::move(bytes));
  count_bytes(name, bytes.size());
  add_xml(name, bytes, find_beside, "");
}

void Sources::add_file(const std::string& name, std::string bytes, const FindFile& find_beside) {
  const std::size_t before = questions_.size();
  add_bytes(name, std::move(bytes), find_beside);
  if (questions_.size() == before) refuse_file("import-no-questions", name);
}

void Sources::add_path(const fs::path& path) {
  constexpr std::size_t max_packed_bytes = 1'000'000'000;
  const auto bytes_of_file = [](const fs::path& file) {
    std::error_code unsized;
    const std::size_t size = fs::file_size(file, unsized);
    if (!unsized && size > (has_ending(file, ".zip .imscc") ? max_packed_bytes : max_source_bytes))
      refuse_file("import-too-large", file, Refusal::TooLarge);
    return read_bytes(file, max_packed_bytes);
  };
  if (!fs::is_directory(path)) return add_file(path, bytes_of_file(path), files_beside(path));
  std::set<fs::path> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path)) {
    const bool is_twin = has_fuller_twin(entry, [](const fs::path& twin) { return fs::exists(twin); });
    if (entry.is_regular_file() && has_ending(entry.path(), ".xml .qti .zip .imscc") && !is_twin)
      files.insert(entry);
  }
  const std::size_t before = questions_.size();
  for (const fs::path& file : files) {
    const std::size_t first = questions_.size();
    add_bytes(file, bytes_of_file(file), files_beside(file));
    file_under(file.parent_path().lexically_relative(path), std::span(questions_).subspan(first));
  }
  if (questions_.size() == before) refuse_file("import-no-questions", path);
}

}  // namespace misstep::importing
