#include "base/refusal.hpp"

#include <fmt/format.h>

#include "base/complaint.hpp"

namespace misstep {

NotFound::NotFound(const std::string& what, std::string_view name, const std::vector<std::string>& known)
    : std::runtime_error(fmt::format("there is no {} \"{}\"; {}", what, name.substr(0, 200),
                                     suggestion(name, known).in(Lang::En))) {}

}  // namespace misstep
