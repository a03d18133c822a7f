#include "cli/progress_line.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <iostream>
#include <utility>

namespace misstep {

void ProgressLine::show(std::size_t done, std::size_t total) {
  static const bool on_terminal = isatty(STDERR_FILENO) != 0;
  if (done == total) return clear();
  if (!on_terminal || std::chrono::steady_clock::now() - last_ < std::chrono::milliseconds(300)) return;
  last_ = std::chrono::steady_clock::now();
  shown_ = true;
  std::cerr << (total > 0 ? fmt::format("\r{} / {}\r", done, total) : fmt::format("\r{}\r", done));
}

void ProgressLine::clear() {
  if (std::exchange(shown_, false)) std::cerr << "\r\x1b[K";
}

}  // namespace misstep
