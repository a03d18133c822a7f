#include "store/library.hpp"

#include <sodium.h>

#include "store/query.hpp"

namespace misstep {
namespace {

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

/// A misread version that a student has opened must still load, so only the bank's own files are held to
/// this.
std::shared_ptr<const Edition> unless_misread(std::shared_ptr<const Edition> edition) {
  const std::vector<Fault>& misreadings = edition->scheme->problem.misreadings;
  if (!misreadings.empty()) throw BankError(misreadings);
  return edition;
}

}  // namespace

std::shared_ptr<const Edition> Library::edition_of(ProblemSource source) {
  const std::pair key{source.id, Version{digest(source.problem), digest(source.rubric)}};
  const std::scoped_lock lock(mutex_);
  if (const auto known = editions_.find(key); known != editions_.end()) return known->second;
  auto scheme = std::make_shared<const Scheme>(load_problem(source));
  return editions_[key] =
             std::make_shared<const Edition>(Edition{std::move(source), key.second, std::move(scheme)});
}

std::shared_ptr<const Edition> Library::today(const std::string& id) {
  return unless_misread(edition_of(bank_.source(id)));
}

std::shared_ptr<const Edition> Library::as_listed(const std::string& id) {
  const auto recent = contents();
  return recent->listing.problems.contains(id) ? unless_misread(edition_of(bank_.source(id, recent->listing)))
                                               : today(id);
}

std::shared_ptr<const Edition> Library::last_good(Database& db, const std::string& id) {
  const std::scoped_lock lock(mutex_);
  const auto known = good_.find(id);
  if (known != good_.end() && known->second.fresh()) return known->second.value;
  std::shared_ptr<const Edition> edition = known != good_.end() ? known->second.value : nullptr;
  try {
    edition = as_listed(id);
  } catch (const std::runtime_error&) {
    Version version;
    const char* latest =
        "SELECT problem_file, rubric_file FROM openings WHERE problem = ? ORDER BY id DESC LIMIT 1";
    if (!edition && !Query(db, latest, id).next(version.problem_file, version.rubric_file)) throw;
    if (!edition) edition = stored(db, id, version);
  }
  good_[id] = {edition, Clock::now()};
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

std::shared_ptr<const Edition> Library::stored(Database& db, const std::string& id, Version version) {
  const std::scoped_lock lock(mutex_);
  if (const auto known = editions_.find({id, version}); known != editions_.end()) return known->second;
  return edition_of({id, load_file(db, version.problem_file), load_file(db, version.rubric_file)});
}

std::shared_ptr<const Library::Contents> Library::contents() {
  const std::scoped_lock lock(mutex_);
  if (!contents_.fresh())
    contents_ = {std::make_shared<const Contents>(Contents{bank_.ids(), bank_.syllabus(), bank_.listing()}),
                 Clock::now()};
  return contents_.value;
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
