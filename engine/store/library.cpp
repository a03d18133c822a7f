#include "store/library.hpp"

#include <sodium.h>

#include <utility>
#include "io/files.hpp"
#include "store/adoptions.hpp"
#include "store/authored.hpp"
#include "store/query.hpp"

namespace misstep {
namespace {

/// At about 200 kB each.
constexpr std::size_t most_remembered = 400;

Id digest(const SourceFile& file) {
  const std::string bytes = file.name + '\0' + file.text;
  std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
  crypto_hash_sha256(hash.data(), reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
  std::uint64_t id = 0;
  for (std::size_t i = 0; i < sizeof id; ++i) id = id << 8U | hash[i];
  return static_cast<Id>(id >> 1U);
}

SourceFile load_file(Database& db, Id id) {
  SourceFile file;
  Query(db, "SELECT name, text FROM files WHERE id = ?", id).next(file.name, file.text);
  return file;
}

std::shared_ptr<const Edition> as_loaded(ProblemSource source) {
  auto scheme = std::make_shared<const Scheme>(load_problem(source));
  const Version version = version_of(source);
  return std::make_shared<const Edition>(Edition{std::move(source), version, std::move(scheme)});
}

/// A misread version that a student has opened must still load, so only the bank's own files are held to
/// this.
std::shared_ptr<const Edition> unless_misread(std::shared_ptr<const Edition> edition) {
  const std::vector<Fault>& misreadings = edition->scheme->problem.misreadings;
  if (!misreadings.empty()) throw BankError(misreadings);
  return edition;
}

}  // namespace

Version version_of(const ProblemSource& source) { return {digest(source.problem), digest(source.rubric)}; }

std::shared_ptr<const Edition> load_edition(ProblemSource source) {
  return unless_misread(as_loaded(std::move(source)));
}

bool Library::Look::renew(std::int64_t now) {
  at = Clock::now();
  return std::exchange(stamp, now) == now && now != 0;
}

std::shared_ptr<const Edition> Library::remembered(const std::string& id, Version version) {
  const std::scoped_lock lock(mutex_);
  const auto known = editions_.find({id, version});
  if (known == editions_.end()) return nullptr;
  known->second.last_use = ++uses_;
  return known->second.edition;
}

std::shared_ptr<const Edition> Library::edition_of(ProblemSource source) {
  if (auto known = remembered(source.id, version_of(source))) return known;
  auto edition = as_loaded(std::move(source));
  const std::scoped_lock lock(mutex_);
  if (editions_.size() >= most_remembered)
    editions_.erase(
        std::ranges::min_element(editions_, {}, [](const auto& entry) { return entry.second.last_use; }));
  return editions_.try_emplace({edition->source.id, edition->version}, Remembered{edition, ++uses_})
      .first->second.edition;
}

std::shared_ptr<const Edition> Library::today(const std::string& id) {
  return unless_misread(edition_of(bank_.source(id, contents_now()->listing)));
}

std::shared_ptr<const Edition> Library::today(Database& db, const std::string& id) {
  const std::optional<Version> published = version_in_force(db, id);
  return published ? stored(db, id, *published) : today(id);
}

std::shared_ptr<const Edition> Library::as_listed(const std::string& id) {
  const auto recent = contents();
  return recent->places.contains(id) ? unless_misread(edition_of(bank_.source(id, recent->listing)))
                                     : today(id);
}

std::shared_ptr<const Edition> Library::last_good(Database& db, const std::string& id) {
  if (const std::optional<Version> published = version_in_force(db, id)) return stored(db, id, *published);
  const std::scoped_lock lock(mutex_);
  const auto known = good_.find(id);
  Good good = known != good_.end() ? known->second : Good{};
  std::shared_ptr<const Edition> edition = good.version ? remembered(id, *good.version) : nullptr;
  const bool stands = good.look.is_recent() || good.look.renew(contents()->stamp_of(id));
  if (!stands || (!edition && !good.fault)) {
    try {
      edition = as_listed(id);
    } catch (const std::runtime_error&) {
      Version version;
      const char* latest =
          "SELECT problem_file, rubric_file FROM openings WHERE problem = ? ORDER BY id DESC LIMIT 1";
      if (!edition && Query(db, latest, id).next(version.problem_file, version.rubric_file))
        edition = stored(db, id, version);
      if (!edition && !contents()->places.contains(id)) throw;
      good.fault = std::current_exception();
    }
  }
  if (edition) good = {edition->version, nullptr, good.look};
  good_[id] = good;
  if (!edition) std::rethrow_exception(good.fault);
  return edition;
}

std::shared_ptr<const Edition> Library::if_good(Database& db, const std::string& id) {
  try {
    return last_good(db, id);
  } catch (const BankError&) {
    return nullptr;
  } catch (const NotFound&) {
    return nullptr;
  }
}

std::shared_ptr<const Edition> Library::for_class(Database& db, Id class_id,
                                                  std::shared_ptr<const Edition> edition) {
  for (const Adoption& adoption : adoptions_in(db, class_id, edition->source.id)) {
    if (edition->scheme->problem.find_mistake(adoption.entry.id) != nullptr) continue;
    try {
      edition = edition_of(with_entry(edition->source, adoption.entry));
    } catch (const BankError&) {
      continue;
    }
  }
  return edition;
}

std::shared_ptr<const Edition> Library::stored(Database& db, const std::string& id, Version version) {
  auto known = remembered(id, version);
  return known ? known : edition_of(stored_source(db, id, version));
}

std::int64_t Library::Contents::stamp_of(const std::string& id) const {
  std::vector<std::filesystem::path> files;
  for (const Bank::Files* folder : {&listing.problems, &listing.rubrics}) {
    for (auto [file, end] = folder->equal_range(id); file != end; ++file) files.push_back(file->second);
  }
  return misstep::stamp_of(files);
}

std::shared_ptr<const Library::Contents> Library::contents() {
  const std::scoped_lock lock(mutex_);
  return contents_ && contents_look_.is_recent() ? contents_ : contents_now();
}

std::shared_ptr<const Library::Contents> Library::contents_now() {
  const std::scoped_lock lock(mutex_);
  if (contents_look_.renew(stamp_of(bank_.listing_paths())) && contents_) return contents_;
  Contents read{.syllabus = bank_.syllabus(), .listing = bank_.listing()};
  read.ids = Bank::in_order(read.listing.problems, read.syllabus);
  for (const std::string& id : read.ids) read.places.emplace(id, read.places.size());
  const std::vector<Chapter>& chapters = read.syllabus.chapters;
  read.chapters.assign(read.ids.size(), chapters.size());
  for (std::size_t chapter = chapters.size(); chapter-- > 0;) {
    for (const std::string& id : chapters[chapter].problems) {
      if (read.places.contains(id)) read.chapters[read.places.at(id)] = chapter;
    }
  }
  return contents_ = std::make_shared<const Contents>(std::move(read));
}

ProblemSource stored_source(Database& db, const std::string& id, Version version) {
  return {id, load_file(db, version.problem_file), load_file(db, version.rubric_file)};
}

void store_files(Database& db, const Edition& edition) {
  const auto store = [&](Id id, const SourceFile& file) {
    if (!Query(db, "SELECT 1 FROM files WHERE id = ?", id).next())
      execute(db, "INSERT INTO files VALUES (?, ?, ?)", id, file.name, file.text);
  };
  store(edition.version.problem_file, edition.source.problem);
  store(edition.version.rubric_file, edition.source.rubric);
}

}  // namespace misstep
