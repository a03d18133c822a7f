#pragma once

#include "io/fields.hpp"
#include "library/access.hpp"
#include "report/markdown.hpp"

namespace misstep {

struct BankRow {
  std::string id, chapter;
  std::string title{};  ///< empty if it does not load
  MISSTEP_FIELDS(id, chapter, title)
};

struct ShelfRow : BankRow {
  using Extends = BankRow;
  std::string_view whose{};  ///< mine, a colleague's, or the school's
  bool published = true, shared = true, private_ = false;
  std::vector<std::string> kinds{};
  bool editable = false;
  MISSTEP_FIELDS(whose, published, shared, private_, kinds, editable)
};

/// A value to choose, and its name.
struct Facet {
  std::string value, name;
  MISSTEP_FIELDS(value, name)
};

struct ShelfPage {
  std::size_t total = 0;   ///< of all that match
  std::size_t unread = 0;  ///< files that the search could not yet look into
  std::vector<ShelfRow> rows{};
  std::vector<Facet> chapters{}, skills{};
  MISSTEP_FIELDS(total, unread, rows, chapters, skills)
};

/// The ids of the problems that a teacher may use and that have the request's `words`, `chapter`, `skill`,
/// `kind` and `whose`: their own first, then the bank's, then their colleagues'. With `usable`, no drafts.
std::vector<std::string> problems_found(const Author& author, const Fields& request);

/// `count` of those after the first `skip`; or the ones that `ids` lists, with "/" between them.
ShelfPage search_shelf(const Author& author, const Fields& request, const Typesetter& typeset,
                       std::size_t usual_count);

}  // namespace misstep
