#pragma once

#include "store/context.hpp"

namespace misstep {

inline constexpr const char* demo_code = "demo";

/// Fills an empty database with a simulated class, through the same path as real students' answers.
/// Leaves a demo's database as it is, and refuses any other.
void prepare_demo(const Context& context, std::uint64_t seed = 1);

/// The first few problems whose answer is lines of algebra.
std::vector<std::string> derivations_in(const Context& context);

}  // namespace misstep
