#pragma once

#include <set>
#include <unordered_set>
#include "store/context.hpp"

namespace misstep {

/// What a list or a search needs of a problem, kept so that neither loads it.
struct Card {
  Wording title{};
  std::string tags{};  ///< each in brackets: [skill:ID], [kind:NAME], [idea:ID], [private] and [broken]

  [[nodiscard]] bool has(const std::string& tag) const {
    return tags.find('[' + tag + ']') != std::string::npos;
  }
  [[nodiscard]] std::vector<std::string> all_of(const std::string& sort) const;
};

/// For a teacher's problem, whenever it changes.
void save_card(Database& db, const ProblemSource& source);

/// A file's is made again if the file has changed.
Card card_of(const Context& context, const std::string& id);

/// Makes the cards of the files that are new or changed, for at most so long. Returns how many are left.
std::size_t refresh_cards(const Context& context, std::chrono::milliseconds patience);

struct Matches {
  std::unordered_set<std::string> ids{};
  std::size_t unread = 0;  ///< files that have no card yet
};

/// The problems that have all these words and tags, whoever may see them.
Matches matching_cards(const Context& context, const std::string& words,
                       const std::vector<std::string>& tags);

}  // namespace misstep
