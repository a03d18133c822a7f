#include "base/refusal.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"

namespace misstep {

NotFound::NotFound(const std::string& what, std::string_view name, const std::vector<std::string>& known)
    : std::runtime_error(
          fmt::format("there is no {} \"{}\"; {}", what, name.substr(0, 200), suggest(name, known))) {}

}  // namespace misstep
