#pragma once

#include "store/log.hpp"

namespace misstep {

inline constexpr std::size_t max_saves = 5000;

/// A turn with no more of a result than can be had without the key: how it reads, or why it does not.
Turn as_sealed(Turn turn, const Variant& variant);

/// Grades what was typed in an exam, and again the later parts, which may follow on from it. `opening` is as
/// it was read, with its gradings. It gives the sealed turn. A retry has the same `key`, and changes nothing.
Pending<Turn> decide_save(const Context& context, Opening opening, Action action, const std::string& key);

}  // namespace misstep
