#pragma once

#include <functional>
#include <list>
#include <mutex>
#include <string>
#include <unordered_map>

namespace misstep {

/// Lets each caller have one request under way at a time, so that nobody takes up every core.
class Turnstile {
 public:
  /// Calls `start` now, or once the caller's earlier requests have left.
  void enter(const std::string& caller, std::function<void()> start);
  void leave(const std::string& caller);

 private:
  std::mutex mutex_;
  std::unordered_map<std::string, std::list<std::function<void()>>> waiting_;
};

}  // namespace misstep
