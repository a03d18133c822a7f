#include "web/throttle.hpp"

#include "base/refusal.hpp"

namespace misstep {
namespace {

constexpr int free_failures = 5;
constexpr Time longest_wait = 120;
constexpr Time memory = 15 * 60;

}  // namespace

void Throttle::admit(const std::string& account, Time now) {
  const std::scoped_lock lock(mutex_);
  const auto found = failures_.find(account);
  if (found == failures_.end() || found->second.count < free_failures) return;
  const Time wait = std::min(longest_wait, Time{5} << std::min(found->second.count - free_failures, 10));
  if (const Time left = found->second.last + wait - now; left > 0)
    throw Refusal(Refusal::TooOften, "wait", {{"seconds", std::to_string(left)}});
}

void Throttle::note(const std::string& account, bool succeeded, Time now) {
  const std::scoped_lock lock(mutex_);
  if (now - swept_at_ > longest_wait) {
    std::erase_if(failures_, [now](const auto& entry) { return now - entry.second.last > memory; });
    swept_at_ = now;
  }
  if (succeeded) {
    failures_.erase(account);
  } else {
    Failures& failures = failures_[account];
    failures = {failures.count + 1, now};
  }
}

}  // namespace misstep
