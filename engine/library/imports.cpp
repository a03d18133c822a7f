#include "library/imports.hpp"

#include "base/refusal.hpp"
#include "importing/conversion.hpp"
#include "importing/sketch_files.hpp"
#include "io/secrets.hpp"
#include "library/drafting.hpp"
#include "library/pictures.hpp"

namespace misstep {
namespace {

/// Calls `step` for each of the rest, or for as many as one request has time for.
void go_on(std::size_t& done, std::size_t total, const std::function<void(std::size_t)>& step) {
  const auto until = std::chrono::steady_clock::now() + std::chrono::seconds(1);
  for (; done < total && std::chrono::steady_clock::now() < until; ++done) step(done);
}

/// By a problem's first version too, since an edit may have removed the line that names its origin.
importing::Origins origins_of_own(const Author& author) {
  Database& db = author.context.db;
  importing::Origins known;
  for (const Authored& problem : all_authored(db)) {
    if (problem.owner != author.teacher.id) continue;
    known[importing::origin_of(draft_of(db, problem.id).problem)] = problem.id;
    if (const std::vector<PublishedVersion> versions = versions_of(db, problem.id); !versions.empty())
      known[importing::origin_of(stored_source(db, problem.id, versions.back().version).problem.text)] =
          problem.id;
  }
  return known;
}

void publish_converted(const Author& author, const importing::Converted& question) {
  author.context.db.write([&] {
    for (const auto& [name, bytes] : question.images) keep_image(author, name, bytes);
    ProblemSource source = question.source;
    source.id = add_draft(author, source, question.category);
    publish_edition(author, {source, version_of(source), nullptr});
  });
}

}  // namespace

struct Imports::Work {
  std::mutex mutex;
  std::string upload;
  importing::Sources sources;
  std::vector<importing::Converted> questions;
  std::size_t converted = 0, kept = 0;
};

Imports::Entry Imports::start(const Author& author) {
  constexpr Time kept_for = 3600;
  const std::scoped_lock lock(mutex_);
  std::erase_if(entries_,
                [&](const auto& entry) { return entry.second.used_at + kept_for < author.context.now; });
  return entries_[author.teacher.id] = {std::make_shared<Work>(), random_token(), author.context.now};
}

Imports::Entry Imports::find(const Author& author, const Fields& request) {
  const std::scoped_lock lock(mutex_);
  const auto found = entries_.find(author.teacher.id);
  if (found == entries_.end() || found->second.token != request.text("token"))
    throw Refusal(Refusal::Unknown, "import-gone");
  found->second.used_at = author.context.now;
  return found->second;
}

void Imports::reserve(Id teacher, std::size_t bytes) {
  constexpr std::size_t max_held_bytes = 500'000'000;
  const std::scoped_lock lock(mutex_);
  std::size_t held = bytes;
  for (const auto& [owner, entry] : entries_) held += entry.bytes;
  if (held > max_held_bytes) throw Refusal(Refusal::TooOften, "busy");
  entries_[teacher].bytes += bytes;
}

ImportState Imports::receive(const Author& author, const Fields& request, Lang lang) {
  const std::string piece = request.bytes("file");
  const Entry entry = request.has("token") ? find(author, request) : start(author);
  Work& work = *entry.work;
  const std::scoped_lock lock(work.mutex);
  if (!work.questions.empty()) throw Refusal(Refusal::Unknown, "import-gone");
  if (work.upload.size() + piece.size() > max_import_upload_bytes)
    throw Refusal(Refusal::TooLarge, "import-upload-too-large");
  reserve(author.teacher.id, piece.size());
  work.upload += piece;
  if (!request.has("name")) return {entry.token};

  importing::Sources sources;
  sources.add_file(request.prose("name", 300), std::exchange(work.upload, {}),
                   [](const std::string&) { return std::nullopt; });
  reserve(author.teacher.id, sources.bytes());
  work.sources = std::move(sources);
  work.questions = importing::sift(work.sources, origins_of_own(author), lang);
  return {entry.token, 0, work.questions.size()};
}

ImportState Imports::convert(const Author& author, const Fields& request, Lang lang) {
  const Entry entry = find(author, request);
  Work& work = *entry.work;
  const std::scoped_lock lock(work.mutex);
  go_on(work.converted, work.questions.size(), [&](std::size_t i) {
    if (work.questions[i].reason.empty())
      work.questions[i] = importing::convert(work.sources.questions()[i], lang);
  });
  ImportState state{entry.token, work.converted, work.questions.size()};
  if (state.done < state.total) return state;
  work.sources = {};
  for (const importing::Converted& question : work.questions)
    state.rows.push_back({question.name, question.category, question.reason, question.notes});
  return state;
}

ImportedQuestion Imports::question(const Author& author, const Fields& request, const Typesetter& typeset) {
  const Entry entry = find(author, request);
  const std::scoped_lock lock(entry.work->mutex);
  const auto number = static_cast<std::size_t>(request.whole("number", 0, max_id));
  if (number >= entry.work->converted || !entry.work->questions[number].reason.empty())
    throw Refusal(Refusal::Unknown, "not-found");
  const ProblemSource& source = entry.work->questions[number].source;
  return {source.problem.text, source.rubric.text, variant_preview(*load_edition(source), request, typeset)};
}

std::optional<std::string> Imports::image(Id teacher, const std::string& name) {
  std::shared_ptr<Work> work;
  if (const std::scoped_lock lock(mutex_); entries_.contains(teacher)) work = entries_.at(teacher).work;
  if (!work) return std::nullopt;
  const std::scoped_lock lock(work->mutex);
  for (const importing::Converted& question : work->questions) {
    if (question.images.contains(name)) return question.images.at(name);
  }
  return std::nullopt;
}

ImportState Imports::keep(const Author& author, const Fields& request) {
  const Entry entry = find(author, request);
  Work& work = *entry.work;
  const std::scoped_lock lock(work.mutex);
  if (work.converted < work.questions.size()) throw Refusal(Refusal::NotNow, "import-unfinished");
  const auto is_new = [](const importing::Converted& question) { return question.reason.empty(); };
  require_room(author, std::ranges::count_if(std::span(work.questions).subspan(work.kept), is_new));
  go_on(work.kept, work.questions.size(), [&](std::size_t i) {
    if (is_new(work.questions[i])) publish_converted(author, work.questions[i]);
    work.questions[i].images.clear();
  });
  if (const std::scoped_lock all(mutex_); work.kept == work.questions.size())
    std::erase_if(entries_, [&](const auto& each) { return each.second.token == entry.token; });
  return {entry.token, work.kept, work.questions.size()};
}

}  // namespace misstep
