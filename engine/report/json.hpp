#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

namespace misstep {

using Json = nlohmann::ordered_json;

/// One line. Bytes that are not UTF-8, as a student may have sent, become U+FFFD.
std::string to_line(const Json& value);

}  // namespace misstep
