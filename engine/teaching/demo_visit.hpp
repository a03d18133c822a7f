#pragma once

#include "io/fields.hpp"
#include "store/accounts.hpp"
#include "store/context.hpp"

namespace misstep {

struct DemoVisit {
  Session session;
  std::string page{};  ///< where to start, if they came for something that the bank can show
};

/// The teacher, if the request says `teacher`, or else a student who is added to the class for this visit.
/// One who is `returning` did the homework a week ago. `show` is working, follow-up, editor or exam.
DemoVisit visit_demo(const Context& context, const Fields& request);

}  // namespace misstep
