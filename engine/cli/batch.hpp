#pragma once

#include <functional>

#include "cli/options.hpp"
#include "store/database.hpp"

namespace misstep {

inline constexpr std::size_t max_line_bytes = 1'000'000;

/// Answers each line of the batch with one of its own, in order. A bad line gets an error, and the rest go
/// on. With a database, lines that arrive together share a commit, and none is printed before it is durable.
void run_batch(const Options& options, const std::function<Json(const Fields&)>& answer,
               Database* db = nullptr);

}  // namespace misstep
