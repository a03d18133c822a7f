#pragma once

#include <set>
#include "report/record.hpp"
#include "tutor/retention.hpp"

namespace misstep {

using Schemes = std::vector<std::shared_ptr<const Scheme>>;

/// What is on offer for practice: a student's assigned problems, those that were opened to the class, and the
/// bank's in the class's chapters, unless they are private. However long that list is, a page loads a part of
/// it.
class Offer {
 public:
  /// `assignments` are the student's own.
  Offer(const Context& context, const Student& student, std::span<const Assignment> assignments);

  [[nodiscard]] bool has(const Problem& problem) const;

  /// A class's chapters limit what is begun, but only privacy closes what was.
  [[nodiscard]] bool is_secret(const Problem& problem) const;

  /// So many ids after the first `skip`. A private or broken file may be among them, and `load` leaves it
  /// out.
  [[nodiscard]] std::vector<std::string> ids(std::size_t skip, std::size_t most) const;
  [[nodiscard]] std::size_t page_size() const;
  [[nodiscard]] Schemes load(const std::vector<std::string>& ids) const;

  /// Those among which the tutor chooses: the first page, all that were begun, and the next few that were
  /// not.
  [[nodiscard]] Schemes nearby(std::span<const Opening> openings) const;

  /// Without those that an assignment keeps from practice.
  [[nodiscard]] std::vector<const Scheme*> unlocked(const Schemes& schemes) const;

  [[nodiscard]] Wording chapter_of(const std::string& id) const;

 private:
  [[nodiscard]] bool was_given(const std::string& id) const;
  [[nodiscard]] bool is_in_open_chapter(const std::string& id) const;

  const Context& context_;
  const Student& student_;
  std::span<const Assignment> assignments_;
  std::shared_ptr<const Library::Contents> contents_;
  std::vector<bool> open_chapters_;  ///< empty if all are
  std::set<std::string> assigned_;
  // What it has learnt so far, since a page asks about the same problems several times.
  mutable std::set<std::string> opened_;
  mutable std::map<std::string, std::shared_ptr<const Scheme>> loaded_;
};

}  // namespace misstep
