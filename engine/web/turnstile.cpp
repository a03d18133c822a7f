#include "web/turnstile.hpp"

namespace misstep {

void Turnstile::enter(const std::string& caller, std::function<void()> start) {
  std::unique_lock lock(mutex_);
  if (const auto [queue, is_first] = waiting_.try_emplace(caller); !is_first)
    return queue->second.push_back(std::move(start));
  lock.unlock();
  start();
}

void Turnstile::leave(const std::string& caller) {
  std::unique_lock lock(mutex_);
  auto& queue = waiting_.at(caller);
  if (queue.empty()) return void(waiting_.erase(caller));
  const std::function<void()> start = std::move(queue.front());
  queue.pop_front();
  lock.unlock();
  start();
}

}  // namespace misstep
