#pragma once

#include <mutex>
#include <string>
#include <unordered_map>

#include "base/scalars.hpp"

namespace misstep {

/// Slows the guessing of passwords. It counts by account, never by address: a whole classroom may share one.
class Throttle {
 public:
  /// Refuses while the account must wait.
  void admit(const std::string& account, Time now);
  void note(const std::string& account, bool succeeded, Time now);

 private:
  struct Failures {
    int count = 0;
    Time last = 0;
  };
  std::mutex mutex_;
  std::unordered_map<std::string, Failures> failures_;
  Time swept_at_ = 0;
};

}  // namespace misstep
