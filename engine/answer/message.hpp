#pragma once

#include <string>
#include <utility>
#include <vector>

namespace misstep {

/// Something to tell a person, not yet in any language: a key into data/text, and the values for its blanks.
struct Message {
  using Values = std::vector<std::pair<std::string, std::string>>;
  std::string key;
  Values values{};
};

/// Why an answer could not be read. This is not a wrong answer, and costs nothing.
struct Unreadable {
  Message why;
};

/// Gives up on an answer from deep in the reader. read_answer turns this into its result.
[[noreturn]] inline void refuse(const std::string& key, Message::Values values = {}) {
  throw Unreadable{{"answer." + key, std::move(values)}};
}

}  // namespace misstep
