#pragma once

#include "working/chain.hpp"

namespace misstep {

/// With no problem behind them, lines that all follow are correct, finished or not.
Result grade_chain(std::span<const std::string> lines);

/// Puts a chain's marks and its slip into a result.
void note_chain(const Chain& chain, Result& result);

}  // namespace misstep
