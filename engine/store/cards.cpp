#include "store/cards.hpp"

#include <unordered_map>

#include <cstring>
#include <utility>
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "store/query.hpp"

namespace misstep {
namespace {

constexpr std::size_t max_word_bytes = 2000;
constexpr std::size_t cards_in_a_write = 200;

/// A search looks at every file's date up to this many. A larger bank's are looked at by `refresh_cards`.
constexpr std::size_t quickly_checked = 500;

struct NewCard : Card {
  std::string id{};
  std::string words{};
  std::int64_t stamp = 0;
};

std::vector<std::string> tokens_of(std::string_view text) {
  std::string plain = lower(composed(text));
  std::ranges::replace_if(plain, [](char c) { return is_ascii(c) && !is_letter(c) && !is_digit(c); }, ' ');
  std::vector<std::string> tokens;
  for (const std::string_view token : split(plain, ' ')) {
    if (!token.empty()) tokens.emplace_back(token);
  }
  return tokens;
}

/// Each once, and those of the title first.
std::string words_in(const Problem& problem) {
  std::string prose;
  for (const Lang lang : languages) prose += problem.title.in(lang) + ' ' + problem.source.in(lang) + ' ';
  std::vector<const Text*> texts{&problem.statement};
  for (const Question& part : problem.parts) texts.push_back(&part.ask);
  for (const Text* text : texts) {
    for (const auto& pieces : text->versions) {
      for (const Text::Piece& piece : pieces) prose.append(piece.words).push_back(' ');
    }
  }
  std::string words;
  for (const std::string& word : tokens_of(prose)) {
    if (words.size() + word.size() < max_word_bytes && words.find(word) == std::string::npos)
      words.append(word).push_back(' ');
  }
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
    card.words += ' ' + words_in(problem);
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
  const std::vector<std::string> wanted = tokens_of(words);
  Query query(context.db, wanted.empty() ? "SELECT problem, tags, '' FROM cards"
                                         : "SELECT problem, tags, words FROM cards");
  for (std::string_view id, card_tags, card_words; query.next(id, card_tags, card_words);) {
    const auto has_tag = [&](const std::string& tag) {
      return card_tags.find('[' + tag + ']') != std::string_view::npos;
    };
    const auto has_word = [&](const std::string& word) {
      return memmem(card_words.data(), card_words.size(), word.data(), word.size()) != nullptr;
    };
    if (std::ranges::all_of(tags, has_tag) && std::ranges::all_of(wanted, has_word)) matches.ids.emplace(id);
  }
  return matches;
}

}  // namespace misstep
