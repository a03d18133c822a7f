#pragma once

#include "base/catalogue.hpp"

namespace misstep {

/// Why an answer could not be read. This is not a wrong answer, and costs nothing.
struct Unreadable {
  Message why;
};

/// Gives up on an answer from deep in the reader. Form::read turns this into its result.
[[noreturn]] inline void refuse(const std::string& key, Message::Values values = {}) {
  throw Unreadable{{"answer." + key, std::move(values)}};
}

}  // namespace misstep
