#pragma once

#include <thread>

#include "lti/gateway.hpp"

namespace misstep {

/// Empties the outbox, on a thread and a connection of its own, so that no platform can hold up an answer.
class GradeSender {
 public:
  GradeSender(const std::filesystem::path& database, Library& library, Gateway& gateway, std::mutex* writers);

 private:
  void run(const std::stop_token& stop);

  Database db_;
  Library& library_;
  Gateway& gateway_;
  std::jthread thread_;
};

}  // namespace misstep
