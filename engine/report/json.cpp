#include "report/json.hpp"

#include <nlohmann/json.hpp>

namespace misstep {

std::string to_line(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

}  // namespace misstep
