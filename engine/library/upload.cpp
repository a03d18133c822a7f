#include "library/upload.hpp"

#include "authoring/image_check.hpp"
#include "bank/yaml_writing.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "io/archive.hpp"
#include "io/secrets.hpp"
#include "library/download.hpp"
#include "library/draft_check.hpp"
#include "library/drafting.hpp"
#include "store/images.hpp"

namespace misstep {
namespace {

using Files = std::map<std::string, std::string>;

/// By their names within a bank. A name in a zip is never a path here: only its last two pieces are looked
/// at.
struct Unpacked {
  Files problems, rubrics, images;
  Syllabus syllabus;
};

Unpacked unpack(std::string_view zip, Lang lang) {
  constexpr std::size_t max_entries = 10'000;
  const ZipReader archive(zip);
  if (!archive.is_zip()) throw Refusal(Refusal::BadInput, "bad-zip");
  const std::vector<std::string> names = archive.names();
  if (names.size() > max_entries) throw Refusal(Refusal::TooLarge, "zip-too-large");
  Unpacked unpacked;
  Files chapters;
  std::size_t bytes = 0;
  for (const std::string& name : names) {
    std::string slashed = composed(name);
    std::ranges::replace(slashed, '\\', '/');
    const std::filesystem::path path = slashed;
    const std::string folder = lower(path.parent_path().filename().string());
    const std::string ending = lower(path.extension().string());
    const bool is_yaml = ending == ".yaml" || ending == ".yml";
    Files* files = folder == "images" && image_types().contains(ending) ? &unpacked.images
                   : !is_yaml                                           ? nullptr
                   : folder == "problems"                               ? &unpacked.problems
                   : folder == "rubrics"                                ? &unpacked.rubrics
                   : path.stem() == "chapters"                          ? &chapters
                                                                        : nullptr;
    if (files == nullptr || path.filename().string().starts_with('.')) continue;
    const std::size_t size = archive.size_of(name).value_or(0);
    if (size > max_zip_contents - bytes) throw Refusal(Refusal::TooLarge, "zip-too-large");
    bytes += size;
    const std::optional<std::string> contents = archive.read(name);
    if (!contents) throw Refusal(Refusal::BadInput, "bad-zip");
    if (is_yaml && !is_utf8(*contents)) throw Refusal(Refusal::BadInput, "zip-not-utf8", {{"file", slashed}});
    if (is_yaml && files != &chapters && size > max_draft_bytes)
      throw Refusal(Refusal::TooLarge, "file-too-large",
                    {{"file", slashed}, {"most", std::to_string(max_draft_bytes)}});
    if (!files->emplace(is_yaml ? path.stem() : path.filename(), *contents).second)
      throw Refusal(Refusal::BadInput, "zip-has-twice", {{"file", path.filename().string()}});
  }
  if (unpacked.problems.empty()) throw Refusal(Refusal::BadInput, "zip-without-problems");
  if (unpacked.problems.size() > max_zipped_problems) throw Refusal(Refusal::TooLarge, "zip-too-large");
  try {
    if (!chapters.empty()) read_chapters({"chapters.yaml", chapters.begin()->second}, unpacked.syllabus);
    if (unpacked.rubrics.contains(misconceptions_id))
      read_misconceptions({"rubrics/misconceptions.yaml", unpacked.rubrics.at(misconceptions_id)},
                          unpacked.syllabus);
  } catch (const BankError& error) {
    throw as_authors_refusal(error, lang);
  }
  return unpacked;
}

struct Incoming {
  std::string name;
  ProblemSource source;
  Files images{};
  CheckedSource checked{};
};

/// Unless this server has the very same ones, a problem's images all get one prefix, which a blank in a name
/// survives.
void take_images(const Context& context, const Files& images, Incoming& incoming) {
  Files used;
  for (const std::string& named : images_named_in(incoming.source)) {
    for (const auto& [name, bytes] : images) {
      if (name == named || (named.ends_with('{') && name.starts_with(named.substr(0, named.size() - 1))))
        used.emplace(name, bytes);
    }
  }
  if (std::ranges::all_of(
          used, [&](const auto& image) { return image_named(context, image.first) == image.second; }))
    return;
  std::string all;
  for (const auto& [name, bytes] : used) all += name + image_prefix(bytes);
  const std::string prefix = image_prefix(all);
  for (const auto& [name, bytes] : used) incoming.images[prefix + name] = bytes;
  for (SourceFile* file : {&incoming.source.problem, &incoming.source.rubric})
    replace_all(file->text, "](images/", "](images/" + prefix);
}

/// Its rubric takes along those that this server's bank lacks.
void take_misconceptions(const Syllabus& theirs, const Syllabus& ours, ProblemSource& source) {
  std::map<std::string, Misconception> needed;
  try {
    for (const Mistake& mistake : load_problem(source).mistakes) {
      const std::string& id = mistake.misconception;
      if (misconception_of(mistake, ours) == nullptr && theirs.misconceptions.contains(id))
        needed[id] = theirs.misconceptions.at(id);
    }
  } catch (const BankError&) {
    return;
  }
  if (!needed.empty())
    source.rubric.text += (source.rubric.text.ends_with('\n') ? "" : "\n") + to_yaml(needed);
}

std::string chapter_holding(const std::string& name, const Syllabus& syllabus, Lang lang) {
  const auto found = std::ranges::find_if(
      syllabus.chapters, [&](const Chapter& chapter) { return contains(chapter.problems, name); });
  return found != syllabus.chapters.end() ? found->title.in(lang) : "";
}

/// The teacher's problems, by their drafts and by all their versions.
std::map<Version, std::string> own_versions(const Author& author) {
  Database& db = author.context.db;
  std::map<Version, std::string> known;
  for (const Authored& problem : all_authored(db)) {
    if (problem.owner != author.teacher.id) continue;
    for (const PublishedVersion& each : versions_of(db, problem.id)) known[each.version] = problem.id;
    const Draft draft = draft_of(db, problem.id);
    known[version_of(draft_source(problem.id, draft.problem, draft.rubric))] = problem.id;
  }
  return known;
}

}  // namespace

std::vector<Uploaded> upload_problems(const Author& author, std::string_view zip, Lang lang) {
  const Context& context = author.context;
  Unpacked unpacked = unpack(zip, lang);
  const std::map<Version, std::string> known = own_versions(author);
  std::vector<Uploaded> outcomes;
  std::vector<Incoming> new_ones;
  for (const auto& [name, text] : unpacked.problems) {
    Incoming incoming{name, draft_source(name, text, unpacked.rubrics[name])};
    take_images(context, unpacked.images, incoming);
    take_misconceptions(unpacked.syllabus, context.library.contents()->syllabus, incoming.source);
    if (const auto same = known.find(version_of(incoming.source)); same != known.end()) {
      outcomes.push_back({name, same->second, "known"});
      continue;
    }
    incoming.checked = check_source(context, incoming.source);
    incoming.checked.edition = nullptr;
    new_ones.push_back(std::move(incoming));
  }
  context.db.write([&] {
    for (Incoming& incoming : new_ones) {
      const bool passes = incoming.checked.passes();
      const std::string id = add_problem(author, incoming.source, incoming.images,
                                         chapter_holding(incoming.name, unpacked.syllabus, lang), passes);
      outcomes.push_back({incoming.name, id, passes ? "published" : "draft",
                          passes ? "" : incoming.checked.check.first_error().in(lang)});
    }
  });
  return outcomes;
}

}  // namespace misstep
