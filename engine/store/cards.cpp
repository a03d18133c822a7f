#include "store/cards.hpp"

#include <unordered_map>

#include <utility>
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "store/query.hpp"

namespace misstep {
namespace {

constexpr std::size_t max_word_bytes = 1500;
constexpr std::size_t cards_in_a_write = 200;

/// A search looks at every file's date up to this many. A larger bank's are looked at by `refresh_cards`.
constexpr std::size_t quickly_checked = 500;

struct NewCard : Card {
  std::string id{};
  std::string words{};
  std::int64_t stamp = 0;
};

std::string words_in(const Problem& problem, std::size_t lang) {
  std::string words = problem.title.versions.at(lang) + ' ' + problem.source.versions.at(lang);
  std::vector<const Text*> texts{&problem.statement};
  for (const Question& part : problem.parts) texts.push_back(&part.ask);
  for (const Text* text : texts) {
    for (const Text::Piece& piece : text->versions.at(lang)) words.append(" ").append(piece.words);
  }
  while (words.size() > max_word_bytes || !is_utf8(words))
    words.resize(std::min(words.size() - 1, max_word_bytes));
  return words;
}

NewCard describe(const ProblemSource& source) {
  NewCard card{{.tags = "[broken]"}, source.id, lower(source.id)};
  try {
    const Problem problem = load_problem(source);
    std::set<std::string> tags;
    for (const std::string& skill : problem.skills) tags.insert("skill:" + skill);
    for (const Question& part : problem.parts) tags.insert("kind:" + std::string(part.kind()));
    for (const Mistake& mistake : problem.mistakes) tags.insert("idea:" + mistake.misconception);
    if (problem.is_private) tags.insert("private");
    if (problem.misreadings.empty()) card.tags.clear();
    for (const std::string& tag : tags) card.tags += '[' + tag + ']';
    card.title = problem.title;
    for (const std::string& words : std::set{words_in(problem, 0), words_in(problem, 1)})
      card.words += ' ' + lower(words);
  } catch (const BankError&) {
    card.title = title_in(source.problem);
    card.words += ' ' + lower(card.title.in(Lang::En));
  }
  return card;
}

NewCard describe_file(const Library& library, const Library::Contents& contents, const std::string& id,
                      std::int64_t stamp) {
  NewCard card{{.tags = "[broken]"}, id, lower(id)};
  try {
    card = describe(library.bank().source(id, contents.listing));
  } catch (const BankError&) {
    stamp = 0;
  }
  card.stamp = stamp;
  return card;
}

void write(Database& db, std::span<const NewCard> cards) {
  if (cards.empty()) return;
  db.write([&] {
    for (const NewCard& card : cards)
      execute(db, "INSERT OR REPLACE INTO cards VALUES (?, ?, ?, ?, ?, ?)", card.id, card.stamp,
              card.title.in(Lang::En), card.title.in(Lang::Ko), card.tags, card.words);
  });
}

}  // namespace

std::vector<std::string> Card::all_of(const std::string& sort) const {
  std::vector<std::string> found;
  for (const std::string_view tag : split(tags, ']')) {
    if (tag.starts_with('[' + sort + ':')) found.emplace_back(tag.substr(sort.size() + 2));
  }
  return found;
}

void save_card(Database& db, const ProblemSource& source) { write(db, std::array{describe(source)}); }

Card card_of(const Context& context, const std::string& id) {
  Card card;
  std::int64_t stored = 0;
  Query(context.db, "SELECT stamp, title_en, title_ko, tags FROM cards WHERE problem = ?", id)
      .next(stored, card.title.in(Lang::En), card.title.in(Lang::Ko), card.tags);
  const auto contents = context.library.contents();
  if (!contents->places.contains(id)) return card;
  const std::int64_t stamp = contents->stamp_of(id);
  if (stamp != 0 && stamp == stored) return card;
  const std::array made{describe_file(context.library, *contents, id, stamp)};
  write(context.db, made);
  return {made[0].title, made[0].tags};
}

std::size_t refresh_cards(const Context& context, std::chrono::milliseconds patience) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  const auto contents = context.library.contents();
  std::unordered_map<std::string, std::int64_t> stored;
  Query query(context.db, "SELECT problem, stamp FROM cards");
  for (std::pair<std::string, std::int64_t> row; query.next(row.first, row.second);) stored.insert(row);
  std::vector<NewCard> made;
  std::size_t left = 0;
  for (const std::string& id : contents->ids) {
    const std::int64_t stamp = contents->stamp_of(id);
    if (stamp != 0 && stamp == stored[id]) continue;
    if (std::chrono::steady_clock::now() >= deadline) {
      ++left;
      continue;
    }
    made.push_back(describe_file(context.library, *contents, id, stamp));
    if (made.size() == cards_in_a_write) write(context.db, std::exchange(made, {}));
  }
  write(context.db, made);
  return left;
}

Matches matching_cards(const Context& context, const std::string& words,
                       const std::vector<std::string>& tags) {
  const auto contents = context.library.contents();
  const std::size_t files = contents->ids.size();
  Matches matches;
  if (files <= quickly_checked || select_one<std::size_t>(context.db, "SELECT count(*) FROM cards") < files)
    matches.unread = refresh_cards(context, std::chrono::seconds(2));
  const std::string typed = lower(composed(words));
  const std::vector<std::string_view> wanted = split(typed, ' ');
  Query query(context.db, "SELECT problem, tags, words FROM cards");
  for (NewCard card; query.next(card.id, card.tags, card.words);) {
    if (std::ranges::all_of(tags, [&](const std::string& tag) { return card.has(tag); }) &&
        std::ranges::all_of(
            wanted, [&](std::string_view word) { return card.words.find(word) != std::string::npos; }))
      matches.ids.insert(card.id);
  }
  return matches;
}

}  // namespace misstep
