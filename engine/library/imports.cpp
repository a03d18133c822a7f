#include "library/imports.hpp"

#include "base/refusal.hpp"
#include "importing/conversion.hpp"
#include "importing/sketch_files.hpp"
#include "io/secrets.hpp"
#include "library/drafting.hpp"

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

}  // namespace

struct Imports::Work {
  std::mutex mutex;
  std::string upload;
  importing::Sources sources;
  std::vector<importing::Converted> questions;
  std::size_t converted = 0, kept = 0;
};

std::string Imports::start(const Author& author) {
  constexpr Time kept_for = 3600;
  const std::scoped_lock lock(mutex_);
  std::erase_if(entries_,
                [&](const auto& entry) { return entry.second.used_at + kept_for < author.context.now; });
  return (entries_[author.teacher.id] = {std::make_shared<Work>(), random_token(), author.context.now}).token;
}

void Imports::with_entry(const Author& author, const std::string& token,
                         const std::function<void(Entry&)>& change) {
  constexpr std::size_t max_held_bytes = 500'000'000;
  const std::scoped_lock lock(mutex_);
  const auto found = entries_.find(author.teacher.id);
  if (found == entries_.end() || found->second.token != token) throw Refusal(Refusal::Unknown, "import-gone");
  found->second.used_at = author.context.now;
  change(found->second);
  std::size_t held = 0;
  for (const auto& [teacher, entry] : entries_) held += entry.file_bytes + entry.image_bytes;
  if (held <= max_held_bytes) return;
  entries_.erase(found);
  throw Refusal(Refusal::TooOften, "busy");
}

std::shared_ptr<Imports::Work> Imports::work_of(const Author& author, const std::string& token) {
  std::shared_ptr<Work> work;
  with_entry(author, token, [&](const Entry& entry) { work = entry.work; });
  return work;
}

ImportState Imports::receive(const Author& author, const Fields& request, Lang lang) {
  const std::string piece = request.bytes("file");
  const std::string token = request.has("token") ? request.text("token") : start(author);
  const auto hold = [&](std::size_t bytes) {
    with_entry(author, token, [bytes](Entry& entry) { entry.file_bytes = bytes; });
  };
  const std::shared_ptr<Work> work = work_of(author, token);
  const std::scoped_lock lock(work->mutex);
  if (!work->questions.empty()) throw Refusal(Refusal::Unknown, "import-gone");
  // A file that is refused is not held.
  std::string file = std::exchange(work->upload, {});
  hold(0);
  const std::size_t size = (file += piece).size();
  if (size > max_import_upload_bytes) throw Refusal(Refusal::TooLarge, "import-upload-too-large");
  if (!request.has("name")) {
    hold(size);
    work->upload = std::move(file);
    return {token};
  }
  importing::Sources sources;
  sources.add_file(request.prose("name", 300), std::move(file),
                   [](const std::string&) { return std::nullopt; });
  hold(std::max(size, sources.bytes()));
  work->sources = std::move(sources);
  work->questions = importing::sift(work->sources, origins_of_own(author), lang);
  return {token, 0, work->questions.size()};
}

ImportState Imports::convert(const Author& author, const Fields& request, Lang lang) {
  const std::string token = request.text("token");
  const std::shared_ptr<Work> work = work_of(author, token);
  const std::scoped_lock lock(work->mutex);
  if (work->questions.empty()) throw Refusal(Refusal::NotNow, "import-unfinished");
  go_on(work->converted, work->questions.size(), [&](std::size_t i) {
    importing::Converted& question = work->questions[i];
    if (question.reason.empty()) question = importing::convert(work->sources.questions()[i], lang);
    with_entry(author, token, [&](Entry& entry) {
      for (auto& [name, bytes] : question.images) {
        const auto [image, is_new] = entry.images.try_emplace(name, std::exchange(bytes, {}));
        entry.image_bytes += is_new ? image->second.size() : 0;
      }
    });
  });
  ImportState state{token, work->converted, work->questions.size()};
  if (state.done < state.total) return state;
  work->sources = {};
  with_entry(author, token, [](Entry& entry) { entry.file_bytes = 0; });
  for (const importing::Converted& question : work->questions)
    state.rows.push_back({question.name, question.category, question.reason, question.notes});
  return state;
}

ImportedQuestion Imports::question(const Author& author, const Fields& request, const Typesetter& typeset) {
  const std::shared_ptr<Work> work = work_of(author, request.text("token"));
  const std::scoped_lock lock(work->mutex);
  const auto number = static_cast<std::size_t>(request.whole("number", 0, max_id));
  if (number >= work->converted || !work->questions[number].reason.empty())
    throw Refusal(Refusal::Unknown, "not-found");
  const ProblemSource& source = work->questions[number].source;
  return {source.problem.text, source.rubric.text, variant_preview(*load_edition(source), request, typeset)};
}

std::optional<std::string> Imports::image(Id teacher, const std::string& name) {
  const std::scoped_lock lock(mutex_);
  const auto found = entries_.find(teacher);
  if (found == entries_.end() || !found->second.images.contains(name)) return std::nullopt;
  return found->second.images.at(name);
}

ImportState Imports::keep(const Author& author, const Fields& request) {
  const std::string token = request.text("token");
  const std::shared_ptr<Work> work = work_of(author, token);
  const std::scoped_lock lock(work->mutex);
  if (work->questions.empty() || work->converted < work->questions.size())
    throw Refusal(Refusal::NotNow, "import-unfinished");
  const auto is_new = [](const importing::Converted& question) { return question.reason.empty(); };
  require_room(author, std::ranges::count_if(std::span(work->questions).subspan(work->kept), is_new));
  go_on(work->kept, work->questions.size(), [&](std::size_t i) {
    const importing::Converted& question = work->questions[i];
    std::map<std::string, std::string> images;
    with_entry(author, token, [&](const Entry& entry) {
      for (const auto& [name, moved] : question.images) images[name] = entry.images.at(name);
    });
    if (is_new(question)) add_problem(author, question.source, images, question.category, true);
  });
  if (const std::scoped_lock all(mutex_); work->kept == work->questions.size())
    std::erase_if(entries_, [&](const auto& each) { return each.second.token == token; });
  return {token, work->kept, work->questions.size()};
}

}  // namespace misstep
