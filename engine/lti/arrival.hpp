#pragma once

#include "lti/launch.hpp"

namespace misstep {

struct Arrival {
  std::string token;  ///< of a new session
  std::string page;   ///< as in "/class/3/report"
};

/// Finds or makes the launch's class, person and assignment, and signs that person in.
Arrival arrive(const Context& context, Gateway& gateway, const Launch& launch);

}  // namespace misstep
