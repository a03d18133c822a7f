#include "io/json.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace misstep {

void append_json_text(std::string& out, std::string_view text) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::ranges::all_of(text, is_plain)) {
    out.append(1, '"').append(text).append(1, '"');
  } else {
    out += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  }
}

void append_json_number(std::string& out, double number) {
  const std::string digits = std::isfinite(number) ? fmt::to_string(number) : "null";
  out.append(digits).append(digits.find_first_of(".en") == std::string::npos ? ".0" : "");
}

}  // namespace misstep
