#pragma once

#include <stdexcept>
#include <utility>

#include "base/catalogue.hpp"

namespace misstep::importing {

/// Why a question would not grade here as it did at home. `key` is a name in data/text/import.yaml.
struct Skip : std::runtime_error {
  explicit Skip(const std::string& key, Message::Values values = {})
      : std::runtime_error(key), why{"import." + key, std::move(values)} {}
  explicit Skip(Message reason) : std::runtime_error(reason.key), why(std::move(reason)) {}

  Message why;
};

}  // namespace misstep::importing
