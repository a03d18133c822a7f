#pragma once

#include <chrono>

namespace misstep {

/// A line on standard error that tells how far a long command has come. It shows only on a terminal, and goes
/// when the work is done.
class ProgressLine {
 public:
  ProgressLine() = default;
  ~ProgressLine() { clear(); }
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;

  /// `total` is 0 if it is not known.
  void show(std::size_t done, std::size_t total = 0);

 private:
  void clear();

  std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
  bool shown_ = false;
};

}  // namespace misstep
