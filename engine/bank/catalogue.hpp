#pragma once

#include <map>
#include <string>

#include "answer/message.hpp"
#include "bank/text.hpp"

namespace misstep {

/// The texts of data/text/SECTION.yaml, by key. A section is read when it is first needed.
const std::map<std::string, Wording>& catalogue(const std::string& section);

/// The text with the key "section.name", with each {blank} filled.
std::string say(const Message& message, Lang lang);

/// The same in every language. `worded` fills the blanks whose values have languages of their own.
Wording say(const Message& message, const std::map<std::string, Wording>& worded = {});

}  // namespace misstep
