#pragma once

#include <stdexcept>

#include "base/catalogue.hpp"

namespace misstep {

/// Why something was not done, in words for whoever asked. Nothing has changed when one is thrown.
struct Refusal : std::runtime_error {
  enum Cause : std::uint8_t { BadInput, Unknown, SignedOut, Forbidden, NotNow, TooLarge, TooOften, Storage };

  /// `key` is a name in data/text/refusal.yaml.
  Refusal(Cause why, const std::string& key, Message::Values values = {})
      : std::runtime_error(say({"refusal." + key, values}, Lang::En)),
        cause(why),
        message{"refusal." + key, std::move(values)} {}

  Cause cause;
  Message message;
};

/// A request for a problem, part, class or the like that does not exist.
struct NotFound : std::runtime_error {
  NotFound(const std::string& what, std::string_view name, const std::vector<std::string>& known);
};

}  // namespace misstep
