#pragma once

#include <functional>

#include "authoring/trial.hpp"
#include "cli/options.hpp"

namespace misstep {

inline constexpr std::size_t max_line_bytes = 1'000'000;

using LineAnswer = std::function<ResultView(const Fields&)>;

/// Answers each line of the batch with one of its own, in order. A bad line gets an error, and the rest go
/// on. With a database, lines that arrive together share a commit, and none is printed before it is durable.
void run_batch(const Options& options, const LineAnswer& answer, Database* db = nullptr);

}  // namespace misstep
