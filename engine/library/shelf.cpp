#include "library/shelf.hpp"

#include "base/strings.hpp"
#include "store/cards.hpp"

namespace misstep {
namespace {

constexpr std::size_t most_rows = 500;

struct Entry {
  const std::string* id;
  const std::string* chapter;
  const Authored* authored;
};

/// All that a teacher may use.
class Shelf {
 public:
  explicit Shelf(const Author& author)
      : author_(author),
        contents_(author.context.library.contents()),
        authored_(all_authored(author.context.db)) {
    const bool all_are_open = std::ranges::all_of(
        authored_, [&](const Authored& problem) { return may_use(problem, author.teacher.id, {}); });
    const std::set<std::string> given =
        all_are_open ? std::set<std::string>() : problems_given_by(author.context.db, author.teacher.id);
    const auto add_authored = [&](bool own) {
      for (const Authored& problem : authored_) {
        if ((problem.owner == author.teacher.id) == own && may_use(problem, author.teacher.id, given))
          entries_.push_back({&problem.id, &problem.chapter, &problem});
      }
    };
    add_authored(true);
    for (std::size_t chapter = 0; chapter <= contents_->syllabus.chapters.size(); ++chapter)
      chapter_keys_.push_back(contents_->chapter_title(chapter).in(Lang::En));
    for (std::size_t i = 0; i < contents_->ids.size(); ++i)
      entries_.push_back({&contents_->ids[i], &chapter_keys_[contents_->chapters[i]], nullptr});
    add_authored(false);
  }

  std::vector<Entry> found_by(const Fields& request) {
    std::vector<std::string> tags;
    for (const std::string sort : {"skill", "kind"}) {
      if (const std::string value = request.text(sort, ""); !value.empty())
        tags.push_back(sort + ':' + value);
    }
    const std::string words = request.text("words", "");
    std::optional<Matches> matches;
    if (!tags.empty() || !trim(words).empty()) matches = matching_cards(author_.context, words, tags);
    if (matches) unread_ = matches->unread;
    const std::string chapter = contents_->syllabus.chapter_title(request.text("chapter", "")).in(Lang::En);
    const std::string whose = request.text("whose", "");
    const std::string listed = request.text("ids", "");
    const std::vector<std::string_view> ids = split(listed, '/');
    const bool usable = request.flag("usable");
    std::vector<Entry> found;
    std::ranges::copy_if(entries_, std::back_inserter(found), [&](const Entry& entry) {
      return (chapter.empty() || *entry.chapter == chapter) && (whose.empty() || whose_is(entry) == whose) &&
             (!usable || entry.authored == nullptr || entry.authored->published > 0) &&
             (ids.empty() || contains(ids, *entry.id)) && (!matches || matches->ids.contains(*entry.id));
    });
    return found;
  }

  [[nodiscard]] ShelfRow row_of(const Entry& entry, const Typesetter& typeset) const {
    const Card card = card_of(author_.context, *entry.id);
    const Authored* own = entry.authored;
    return {{*entry.id, typeset(contents_->syllabus.chapter_title(*entry.chapter)),
             own == nullptr && card.has("broken") ? "" : typeset(card.title)},
            whose_is(entry),
            own == nullptr || own->published > 0,
            own == nullptr || own->shared,
            card.has("private"),
            card.all_of("kind"),
            own != nullptr && may_edit(author_.context.db, *own, author_.teacher.id)};
  }

  void add_facets(ShelfPage& page, Lang lang) const {
    page.unread = unread_;
    std::unordered_set<std::string_view> seen{""};
    for (const Entry& entry : entries_) {
      if (seen.insert(*entry.chapter).second)
        page.chapters.push_back({*entry.chapter, contents_->syllabus.chapter_title(*entry.chapter).in(lang)});
    }
    for (const auto& [id, skill] : contents_->syllabus.skills)
      page.skills.push_back({id, skill.name.in(lang)});
  }

 private:
  [[nodiscard]] std::string_view whose_is(const Entry& entry) const {
    return entry.authored == nullptr                     ? "school"
           : entry.authored->owner == author_.teacher.id ? "mine"
                                                         : "colleagues";
  }

  const Author& author_;
  std::shared_ptr<const Library::Contents> contents_;
  std::vector<Authored> authored_;
  std::vector<std::string> chapter_keys_;
  std::vector<Entry> entries_;
  std::size_t unread_ = 0;
};

}  // namespace

std::vector<std::string> problems_found(const Author& author, const Fields& request) {
  Shelf shelf(author);
  std::vector<std::string> ids;
  for (const Entry& entry : shelf.found_by(request)) ids.push_back(*entry.id);
  return ids;
}

ShelfPage search_shelf(const Author& author, const Fields& request, const Typesetter& typeset,
                       std::size_t usual_count) {
  const auto skip = static_cast<std::size_t>(request.whole("skip", 0, max_id, 0));
  const auto count = static_cast<std::size_t>(request.whole("count", 1, most_rows, usual_count));
  Shelf shelf(author);
  const std::vector<Entry> found = shelf.found_by(request);
  ShelfPage page{found.size()};
  for (std::size_t i = skip; i < std::min(found.size(), skip + count); ++i)
    page.rows.push_back(shelf.row_of(found[i], typeset));
  shelf.add_facets(page, typeset.lang);
  return page;
}

}  // namespace misstep
