#pragma once

#include <optional>
#include <string_view>

namespace misstep {

/// "0.576 g" for "0.576 g CO2" and for "0.576 g of salt", if an amount of something is so named.
std::optional<std::string_view> without_substance(std::string_view value);

}  // namespace misstep
