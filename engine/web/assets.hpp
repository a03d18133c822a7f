#pragma once

#include <optional>

#include "web/exchange.hpp"

namespace misstep {

/// The files of engine/web/browser, which are compiled in.
const std::map<std::string_view, std::string_view>& browser_files();

/// The page, its scripts and words, and the system's KaTeX: all that is the same for everyone.
std::optional<Response> find_asset(const Request& request);

}  // namespace misstep
