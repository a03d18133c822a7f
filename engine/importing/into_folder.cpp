#include "importing/into_folder.hpp"

#include <fmt/format.h>

#include <atomic>
#include <future>

#include "authoring/starter.hpp"
#include "bank/yaml_writing.hpp"
#include "importing/sketch_files.hpp"
#include "io/files.hpp"

namespace misstep::importing {
namespace {

void convert_all(const Sources& sources, std::vector<Converted>& all, Lang lang, const OnProgress& progress) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&](const OnProgress& tell) {
    for (std::size_t i = next++; i < all.size(); i = next++) {
      if (all[i].reason.empty()) all[i] = convert(sources.questions()[i], lang);
      tell(i, all.size());
    }
  };
  std::vector<std::future<void>> helpers;
  for (unsigned core = 1; core < std::thread::hardware_concurrency(); ++core)
    helpers.push_back(std::async(std::launch::async, work, ignore_progress));
  work(progress);
  for (std::future<void>& helper : helpers) helper.get();
  progress(all.size(), all.size());
}

std::string new_id(const Converted& question, std::set<std::string>& taken) {
  const std::string stem = id_from(title_in(question.source.problem));
  std::string id = stem;
  for (int count = 2; !taken.insert(id).second; ++count) id = fmt::format("{}-{}", stem, count);
  return id;
}

}  // namespace

ImportReport import_into_folder(const Sources& sources, const std::filesystem::path& bank, Lang lang,
                                const OnProgress& progress) {
  std::filesystem::create_directories(bank / "problems");
  const Bank::Listing listing = Bank(bank).listing();
  Origins known;
  std::set<std::string> taken{misconceptions_id};
  for (const auto& [id, file] : listing.problems) {
    known.emplace(origin_of(read_bytes(file)), id);
    taken.insert(lower(id));
  }
  for (const auto& [id, file] : listing.rubrics) taken.insert(lower(id));
  SourceFile chapters = Bank(bank).syllabus_files().back();
  const std::string chapters_before = chapters.text;
  std::vector<Converted> all = sift(sources, std::move(known), lang);
  convert_all(sources, all, lang, progress);

  ByName<std::vector<std::string>> categories;
  for (Converted& question : all) {
    if (!question.reason.empty()) continue;
    question.source.id = new_id(question, taken);
    if (question.category.empty()) continue;
    auto category = std::ranges::find(categories, question.category,
                                      &ByName<std::vector<std::string>>::value_type::first);
    (category != categories.end() ? *category
                                  : categories.emplace_back(question.category, std::vector<std::string>()))
        .second.push_back(question.source.id);
  }
  for (const auto& [title, ids] : categories) chapters.text = with_chapter(chapters, title, ids);

  ImportReport report;
  for (const Converted& question : all) {
    report.add(question);
    for (const auto& [name, bytes] : question.images) {
      std::filesystem::create_directories(bank / "images");
      if (!std::filesystem::exists(bank / "images" / name)) write_bytes(bank / "images" / name, bytes);
    }
    if (question.reason.empty())
      start_problem(bank, question.source.id, {{question.source.problem.text, question.source.rubric.text}});
  }
  if (chapters.text != chapters_before)
    write_bytes(bank / (chapters.name.empty() ? "chapters.yaml" : chapters.name), chapters.text);
  return report;
}

}  // namespace misstep::importing
