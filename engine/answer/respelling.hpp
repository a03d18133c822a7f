#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace misstep {

/// An amount with its units spelled as the table has them.
struct Respelling {
  std::string line;
  bool sure = true;  ///< false where a unit in its own right has become another, as H becomes h
};

/// What else the units here could stand for: symbols run together (ms^-2, J/kgK), in the wrong letter case
/// (kpa), or without their degree sign.
std::vector<Respelling> respell_units(std::string_view amount);

}  // namespace misstep
