#include "authoring/stray_files.hpp"

#include <fstream>
#include <set>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace misstep {
namespace {

/// A file that the bank does not read, and the folder and id that it seems meant to have.
struct Stray {
  std::filesystem::path path;
  std::string folder;
  std::string id;
};

/// In order, and without hidden ones. A folder that cannot be read has none.
std::set<std::filesystem::path> entries_of(const std::filesystem::path& folder) {
  std::set<std::filesystem::path> entries;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    if (!entry.path().filename().string().starts_with('.')) entries.insert(entry.path());
  }
  return entries;
}

/// Notes and pictures may lie in a bank too, but only its own files name their format.
bool looks_like_bank_file(const std::filesystem::path& file) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file, ignored) || file.extension() == ".md") return false;
  std::string head(4000, '\0');
  std::ifstream(file, std::ios::binary).read(head.data(), std::ssize(head));
  return head.find("format:") != std::string::npos || head.find("\"format\"") != std::string::npos;
}

/// The "a" of a.txt, and of a.yaml.txt.
std::string id_meant_by(const std::filesystem::path& file) {
  const std::string inner_ending = lower(file.stem().extension().string());
  return composed(
      (inner_ending == ".yaml" || inner_ending == ".yml" ? file.stem().stem() : file.stem()).string());
}

/// Of those in the folder or in one of nearly its name. A copy beside a file that is read is a backup.
std::vector<Stray> unread_files(const Bank& bank, const std::string& folder, const Bank::Files& read) {
  std::vector<Stray> strays;
  for (const std::filesystem::path& near : entries_of(bank.folder())) {
    if (edit_distance(near.filename().string(), folder) > 2) continue;
    for (const std::filesystem::path& file : entries_of(near)) {
      const std::string id = id_meant_by(file);
      if (!read.contains(id) && !read.contains(composed(file.stem().string())) && looks_like_bank_file(file))
        strays.push_back({file, folder, id});
    }
  }
  return strays;
}

std::vector<Stray> rubrics_without_problem(const Bank::Listing& listing) {
  std::vector<Stray> strays;
  for (const auto& [id, path] : listing.rubrics) {
    if (id != misconceptions_id && !listing.problems.contains(id)) strays.push_back({path, "rubrics", id});
  }
  return strays;
}

Place place_of(const Bank& bank, const Stray& stray) {
  return {stray.path.lexically_relative(bank.folder()).string(), 1, 1};
}

Fault never_read(const Bank& bank, const Stray& stray) {
  const std::filesystem::path meant = std::filesystem::path(stray.folder) / (stray.id + ".yaml");
  return {place_of(bank, stray), complaint("file-not-read", {{"path", meant.string()}}), true};
}

}  // namespace

std::vector<Fault> stray_files(const Bank& bank) {
  std::vector<Fault> faults;
  const std::vector<std::string> known = bank.ids();
  const Bank::Listing listing = bank.listing();
  for (const Stray& stray : rubrics_without_problem(listing))
    faults.emplace_back(place_of(bank, stray), unknown_name("rubric-without-problem", stray.id, known));
  const std::vector<Chapter> chapters = bank.syllabus().chapters;
  for (const Chapter& chapter : chapters) {
    for (const std::string& id : chapter.problems) {
      if (!listing.problems.contains(id))
        faults.emplace_back(chapter.place, unknown_name("no-problem", id, known));
    }
  }
  for (const Stray& stray : unread_files(bank, "problems", listing.problems))
    faults.push_back(never_read(bank, stray));
  for (const Stray& stray : unread_files(bank, "rubrics", listing.rubrics))
    faults.push_back(never_read(bank, stray));
  for (const std::filesystem::path& file : entries_of(bank.folder())) {
    const bool is_read =
        file.stem() == "chapters" && contains(std::array{".yaml", ".yml"}, lower(file.extension().string()));
    if (chapters.empty() && !is_read && edit_distance(id_meant_by(file), "chapters") <= 2 &&
        looks_like_bank_file(file))
      faults.push_back(never_read(bank, {file, "", "chapters"}));
  }
  return faults;
}

std::vector<Fault> lost_rubrics(const Bank& bank, const std::string& problem) {
  const std::string id = composed(problem);
  const Bank::Listing listing = bank.listing();
  if (listing.rubrics.contains(id)) return {};
  std::vector<Stray> strays = rubrics_without_problem(listing);
  std::ranges::move(unread_files(bank, "rubrics", listing.rubrics), std::back_inserter(strays));
  std::vector<Fault> faults;
  for (const Stray& stray : strays) {
    const bool of_another = stray.id != id && listing.problems.contains(stray.id);
    const bool is_near = stray.id.find(id) != std::string::npos || !near_names(stray.id, {id}).empty();
    if (is_near && !of_another) faults.push_back(never_read(bank, {stray.path, stray.folder, id}));
  }
  return faults;
}

}  // namespace misstep
