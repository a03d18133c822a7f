#pragma once

#include <memory>

#include "lti/grade_sender.hpp"
#include "web/route.hpp"
#include "web/turnstile.hpp"

namespace misstep {

/// The web app apart from HTTP: it finds a request's route, checks who is calling, and runs it in its lane.
class Site {
 public:
  Site(Library& library, SiteOptions options);

  /// Calls `done` exactly once, from any thread.
  void handle(const std::shared_ptr<const Request>& request, const std::function<void(Response)>& done);

  /// Only a caller with a session cookie may send an upload. The cookie is checked once the body is in.
  [[nodiscard]] std::size_t body_limit(const Request& request) const;

 private:
  struct Match {
    const Route* route = nullptr;
    std::map<std::string, std::string> names{};
    bool path_is_known = false;
  };
  [[nodiscard]] Match match(const Request& request) const;
  void screen(const Request& request, const Match& found) const;
  Response call(const Context& context, const Request& request, const Match& found);
  Lane& lane(Lane::Kind kind);
  void dispatch(const std::shared_ptr<const Request>& request, const Match& found,
                const std::function<void(Response)>& done);

  SiteOptions options_;
  std::vector<std::pair<const Route*, std::vector<std::string_view>>> routes_;
  Throttle throttle_;
  Turnstile turnstile_;
  Recaps recaps_;
  Imports imports_;
  Gateway gateway_;
  std::mutex writers_;
  // The others hand work to the writer, so it is the last to stop.
  Lane writing_;
  Lane reading_;
  Lane passwords_;
  Lane reports_;
  Lane drafts_;
  Lane platforms_;
  GradeSender grade_sender_;
};

}  // namespace misstep
