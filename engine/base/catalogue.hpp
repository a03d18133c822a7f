#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/wording.hpp"

namespace misstep {

/// Something to tell a person, not yet in any language: a key into data/text, and the values for its blanks.
struct Message {
  using Values = std::vector<std::pair<std::string, std::string>>;
  std::string key;
  Values values{};
};

/// The texts of data/text/SECTION.yaml, by key. A section is read when it is first needed.
const std::map<std::string, Wording>& catalogue(const std::string& section);

/// The text with the key "section.name", with each {blank} filled.
std::string say(const Message& message, Lang lang);

/// The same in every language. `worded` fills the blanks whose values have languages of their own.
Wording say(const Message& message, const std::map<std::string, Wording>& worded = {});

}  // namespace misstep
