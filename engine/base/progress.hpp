#pragma once

#include <cstddef>
#include <functional>

namespace misstep {

/// Long work calls this after each piece, and lastly with `done` equal to `total`.
using OnProgress = std::function<void(std::size_t done, std::size_t total)>;

inline void ignore_progress(std::size_t /*done*/, std::size_t /*total*/) {}

}  // namespace misstep
