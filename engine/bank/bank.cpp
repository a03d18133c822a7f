#include "bank/bank.hpp"

#include <fstream>

#include <set>
#include "bank/loading.hpp"
#include "bank/quoting.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace misstep {

namespace fs = std::filesystem;

Problem load_problem(const ProblemSource& source) {
  Problem problem;
  problem.id = source.id;
  const Yaml file = parse_yaml(source.problem);
  const Yaml rubric = parse_yaml(source.rubric);
  problem.misreadings = misreadings_in(file);
  std::ranges::move(misreadings_in(rubric), std::back_inserter(problem.misreadings));
  try {
    problem.default_marking = loading::read_default_marking(rubric);
    loading::read_problem(file, problem);
    loading::read_rubric(rubric, problem);
  } catch (const BankError&) {
    // The keys that a quote has swallowed would be reported as missing.
    if (!problem.misreadings.empty()) throw BankError(problem.misreadings);
    throw;
  }
  return problem;
}

Wording title_in(const SourceFile& problem) {
  try {
    return loading::read_wording(parse_yaml(problem).at("title"));
  } catch (const BankError&) {
    return {};
  }
}

std::string id_from(const Wording& title) {
  constexpr std::size_t max_name_bytes = 40;
  std::string name;
  for (std::string word : words_in(in_lower_case(title.in(Lang::En)))) {
    if (!name.empty() && name.size() + word.size() >= max_name_bytes) break;
    std::size_t end = std::min(word.size(), max_name_bytes);
    while (!starts_character(word[end])) --end;
    name += (name.empty() ? "" : "-") + word.erase(end);
  }
  return name.empty() ? "problem" : name;
}

Bank::Bank(fs::path folder) : folder_(std::move(folder)) {
  if (!fs::is_directory(folder_ / "problems")) {
    throw BankError({{{folder_.string()}, complaint("no-problems-folder")}});
  }
}

Bank::Files Bank::files_in(const char* subfolder) const {
  Files files;
  if (!fs::is_directory(folder_ / subfolder)) return files;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_ / subfolder)) {
    const std::string extension = lower(entry.path().extension().string());
    const std::string id = composed(entry.path().stem().string());
    if ((extension == ".yaml" || extension == ".yml") && !id.starts_with('.'))
      files.emplace(id, entry.path());
  }
  return files;
}

SourceFile Bank::read(const Files& files, const std::string& id) const {
  const auto found = files.find(id);
  if (found == files.end()) return {};
  SourceFile file{found->second.lexically_relative(folder_).lexically_normal().string(), ""};
  if (files.count(id) > 1) throw BankError({{{file.name}, complaint("two-endings")}});
  std::ifstream stream(found->second, std::ios::binary);
  if (!stream || !fs::is_regular_file(found->second))
    throw BankError({{{file.name}, complaint("unreadable-file")}});
  file.text.resize(std::min<std::uintmax_t>(fs::file_size(found->second), max_yaml_bytes + 1));
  file.text.resize(stream.read(file.text.data(), std::ssize(file.text)).gcount());
  return file;
}

std::vector<std::string> Bank::in_order(const Files& problems, const Syllabus& syllabus) {
  std::vector<std::string> ids;
  std::set<std::string_view> listed;
  const auto add = [&](const std::string& id) {
    if (problems.contains(id) && listed.insert(id).second) ids.push_back(id);
  };
  for (const Chapter& chapter : syllabus.chapters) std::ranges::for_each(chapter.problems, add);
  for (const auto& [id, path] : problems) add(id);
  return ids;
}

std::vector<fs::path> Bank::listing_paths() const {
  std::vector<fs::path> paths{folder_ / "problems", folder_ / "rubrics"};
  for (const std::string ending : {".yaml", ".yml"})
    paths.insert(paths.end(),
                 {folder_ / ("chapters" + ending), folder_ / "rubrics" / (misconceptions_id + ending)});
  return paths;
}

ProblemSource Bank::source(const std::string& id, const Listing& listing) const {
  const std::string name = composed(id);
  if (!listing.problems.contains(name)) throw NotFound("problem", id, in_order(listing.problems, syllabus()));
  return {name, read(listing.problems, name), read(listing.rubrics, name)};
}

Syllabus Bank::syllabus(std::vector<Fault>* faults) const {
  Syllabus syllabus;
  const auto read_with = [&](void (*reader)(SourceFile, Syllabus&), const char* subfolder, const char* id) {
    try {
      if (const Files files = files_in(subfolder); files.contains(id)) reader(read(files, id), syllabus);
    } catch (const BankError& error) {
      if (faults != nullptr) faults->insert(faults->end(), error.faults.begin(), error.faults.end());
    }
  };
  read_with(read_misconceptions, "rubrics", misconceptions_id);
  read_with(read_chapters, ".", "chapters");
  return syllabus;
}

std::vector<SourceFile> Bank::syllabus_files() const {
  return {read(files_in("rubrics"), misconceptions_id), read(files_in("."), "chapters")};
}

const std::map<std::string, std::string>& image_types() {
  static const std::map<std::string, std::string> types{{".png", "image/png"},   {".jpg", "image/jpeg"},
                                                        {".jpeg", "image/jpeg"}, {".gif", "image/gif"},
                                                        {".webp", "image/webp"}, {".svg", "image/svg+xml"}};
  return types;
}

std::optional<std::filesystem::path> Bank::image(std::string_view name) const {
  if (name.find_first_of(std::string_view("/\\\0", 3)) != std::string_view::npos) return std::nullopt;
  std::filesystem::path file = folder_ / "images" / name;
  std::error_code missing;
  const bool fit = image_types().contains(lower(file.extension().string())) &&
                   std::filesystem::file_size(file, missing) <= max_image_bytes;
  return fit ? std::optional(std::move(file)) : std::nullopt;
}

}  // namespace misstep
