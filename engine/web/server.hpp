#pragma once

#include <atomic>
#include <string>

#include "web/site.hpp"

struct MHD_Daemon;

namespace misstep {

/// HTTP in front of a site. One thread tends every connection, and a request waits without holding it.
class Server {
 public:
  /// Port 0 takes any free one.
  Server(Site& site, const std::string& host, int port);

  /// Takes no new connections, and answers the requests under way.
  ~Server();
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  [[nodiscard]] int port() const;

  struct Shared {
    Site& site;
    std::atomic<int> under_way = 0;
    std::atomic<bool> stopping = false;
    std::size_t buffered = 0;  ///< bytes of bodies; only the connections' thread touches it
  };

 private:
  Shared shared_;
  MHD_Daemon* daemon_ = nullptr;
};

}  // namespace misstep
