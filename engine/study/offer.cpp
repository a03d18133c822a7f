#include "study/offer.hpp"

#include "base/strings.hpp"
#include "store/authored.hpp"
#include "store/practice.hpp"
#include "study/admission.hpp"

namespace misstep {
namespace {

constexpr std::size_t listed_whole = 100;
constexpr std::size_t in_a_page = 50;
constexpr std::size_t looked_ahead = 10;

}  // namespace

Offer::Offer(const Context& context, const Student& student, std::span<const Assignment> assignments)
    : context_(context), student_(student), assignments_(assignments), contents_(context.library.contents()) {
  for (const Assignment& assignment : assignments) {
    if (assignment.opens_at <= context.now &&
        assignment.release_for(student.id, context.now) == Release::Solutions)
      assigned_.insert(assignment.problems.begin(), assignment.problems.end());
  }
  if (const auto chosen = practice_chapters(context.db, student.class_id)) {
    for (std::size_t chapter = 0; chapter <= contents_->syllabus.chapters.size(); ++chapter)
      open_chapters_.push_back(contains(*chosen, contents_->chapter_title(chapter).in(Lang::En)));
  }
}

bool Offer::was_given(const std::string& id) const {
  return assigned_.contains(id) || opened_.contains(id) ||
         is_practice_problem(context_.db, student_.class_id, id);
}

bool Offer::is_in_open_chapter(const std::string& id) const {
  const auto place = contents_->places.find(id);
  return place != contents_->places.end() &&
         (open_chapters_.empty() || open_chapters_[contents_->chapters[place->second]]);
}

bool Offer::has(const Problem& problem) const {
  return (!problem.is_private && is_in_open_chapter(problem.id)) || was_given(problem.id);
}

bool Offer::is_secret(const Problem& problem) const {
  return (problem.is_private || find_authored(context_.db, problem.id)) && !was_given(problem.id);
}

std::vector<std::string> Offer::ids(std::size_t skip, std::size_t most) const {
  std::vector<std::string> ids;
  const auto add = [&](const std::string& id) {
    if (skip == 0 && ids.size() < most) ids.push_back(id);
    skip -= std::min<std::size_t>(skip, 1);
  };
  for (const std::string& id : assigned_) {
    if (!is_in_open_chapter(id) && !is_practice_problem(context_.db, student_.class_id, id)) add(id);
  }
  const std::vector<std::string> opened =
      practice_problems(context_.db, student_.class_id, skip, most - ids.size());
  ids.insert(ids.end(), opened.begin(), opened.end());
  opened_.insert(opened.begin(), opened.end());
  if (skip > 0)
    skip -= opened.empty() ? std::min(skip, count_practice_problems(context_.db, student_.class_id)) : skip;
  for (std::size_t i = 0; i < contents_->ids.size() && ids.size() < most; ++i) {
    if (open_chapters_.empty() || open_chapters_[contents_->chapters[i]]) add(contents_->ids[i]);
  }
  return ids;
}

std::size_t Offer::page_size() const { return ids(listed_whole, 1).empty() ? listed_whole : in_a_page; }

Schemes Offer::load(const std::vector<std::string>& ids) const {
  Schemes schemes;
  std::set<std::string_view> seen;
  for (const std::string& id : ids) {
    const auto [known, is_new] = loaded_.try_emplace(id);
    if (const auto edition = is_new ? context_.library.if_good(context_.db, id) : nullptr;
        edition && has(edition->scheme->problem))
      known->second = edition->scheme;
    if (known->second && seen.insert(id).second) schemes.push_back(known->second);
  }
  return schemes;
}

Schemes Offer::nearby(std::span<const Opening> openings) const {
  std::set<std::string> begun;
  for (const Opening& opening : openings) begun.insert(opening.problem);
  std::vector<std::string> near = ids(0, std::max(page_size(), begun.size() + looked_ahead));
  near.insert(near.end(), begun.begin(), begun.end());
  return load(near);
}

std::vector<const Scheme*> Offer::unlocked(const Schemes& schemes) const {
  std::vector<const Scheme*> open;
  for (const auto& scheme : schemes) {
    if (!practice_locked(assignments_, student_.id, scheme->problem.id, context_.now))
      open.push_back(scheme.get());
  }
  return open;
}

Wording Offer::chapter_of(const std::string& id) const {
  if (const auto own = find_authored(context_.db, id)) return contents_->syllabus.chapter_title(own->chapter);
  return contents_->places.contains(id)
             ? contents_->chapter_title(contents_->chapters[contents_->places.at(id)])
             : Wording{};
}

}  // namespace misstep
