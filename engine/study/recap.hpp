#pragma once

#include <mutex>
#include <unordered_map>

#include "store/log.hpp"

namespace misstep {

/// An opening with no more of its turns than the next reply can depend on, so that a move costs the same
/// however many came before it.
struct Recap {
  Opening opening{};
  LogMark mark{};
  std::size_t moves = 0;
  std::vector<std::size_t> left_out{};  ///< hashes of the values and request keys of the other turns

  /// With all its turns. The opening is empty if there is none.
  static Recap read(const Context& context, Id opening);

  [[nodiscard]] bool may_lack(const std::string& value_or_key) const;
};

/// The openings of the latest moves. Threads may share it.
class Recaps {
 public:
  /// Takes the opening out of here if the log has not moved on, and else reads it.
  Recap take(const Context& context, Id opening);
  void keep(Recap recap);

 private:
  std::mutex mutex_;
  std::unordered_map<Id, Recap> kept_;
  std::size_t bytes_ = 0;
};

}  // namespace misstep
