#pragma once

#include "base/progress.hpp"
#include "store/library.hpp"

namespace misstep {

/// What every action needs. `now` is when the request was received.
struct Context {
  Database& db;
  Library& library;
  Time now;
  OnProgress progress = ignore_progress;
};

/// What was decided outside any write. Called within one, it stores that briefly and gives the outcome, or
/// gives nothing if the log has moved on meanwhile. Then it must be decided anew.
template <class Outcome>
using Pending = std::function<std::optional<Outcome>(const Context&)>;

/// For a caller that can wait.
template <class Decide>
auto carry_out(const Context& context, const Decide& decide) {
  decltype(decide()(context)) outcome;
  while (!outcome) {
    decltype(decide()) pending;
    context.db.read([&] { pending = decide(); });
    context.db.write([&] { outcome = pending(context); });
  }
  return *std::move(outcome);
}

}  // namespace misstep
