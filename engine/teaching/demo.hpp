#pragma once

#include "people/roll.hpp"
#include "store/accounts.hpp"

namespace misstep {

inline constexpr const char* demo_code = "demo";

/// Fills an empty database with a simulated class, through the same path as real students' answers.
/// Leaves a demo's database as it is, and refuses any other.
void prepare_demo(const Context& context, std::uint64_t seed = 1);

enum class DemoRole : std::uint8_t { Teacher, NewStudent, ReturningStudent };

/// A student is added to the class for each visit. A returning one did the homework a week ago.
Session demo_visitor(const Context& context, DemoRole role);

}  // namespace misstep
