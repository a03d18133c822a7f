#include "base/catalogue.hpp"

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <mutex>

#include "base/data_files.hpp"

namespace misstep {

const std::map<std::string, Wording>& catalogue(const std::string& section) {
  static std::mutex mutex;
  static std::map<std::string, std::map<std::string, Wording>> sections;
  const std::scoped_lock lock(mutex);
  auto& texts = sections[section];
  if (texts.empty()) {
    for (const auto& entry : YAML::Load(std::string(data_files().at("text/" + section + ".yaml")))) {
      const auto [text, is_new] = texts.try_emplace(entry.first.Scalar());
      if (!is_new || entry.second.size() != languages.size())
        throw std::logic_error(section + '.' + text->first + " is there twice, or not in each language");
      for (const Lang lang : languages) text->second.in(lang) = entry.second[code_of(lang)].as<std::string>();
    }
  }
  return texts;
}

std::string say(const Message& message, Lang lang) {
  const std::size_t dot = message.key.find('.');
  const std::string_view pattern =
      catalogue(message.key.substr(0, dot)).at(message.key.substr(dot + 1)).in(lang);
  // One pass, so that braces in what a student typed are never taken for blanks.
  std::string text;
  for (std::size_t at = 0; at < pattern.size();) {
    const std::size_t open = std::min(pattern.find('{', at), pattern.size());
    const std::size_t close = std::min(pattern.find('}', open), pattern.size());
    text += pattern.substr(at, open - at);
    if (open == pattern.size()) break;
    const std::string_view name = pattern.substr(open + 1, close - open - 1);
    const auto value =
        std::ranges::find_if(message.values, [name](const auto& pair) { return pair.first == name; });
    text += value != message.values.end() ? value->second : pattern.substr(open, close - open + 1);
    at = close + 1;
  }
  return text;
}

Wording say(const Message& message, const std::map<std::string, Wording>& worded) {
  Wording wording;
  for (const Lang lang : languages) {
    Message complete = message;
    for (const auto& [name, value] : worded) complete.values.emplace_back(name, value.in(lang));
    wording.in(lang) = say(complete, lang);
  }
  return wording;
}

}  // namespace misstep
