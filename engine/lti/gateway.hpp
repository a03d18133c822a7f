#pragma once

#include <deque>

#include "lti/http.hpp"
#include "lti/jwt.hpp"
#include "store/context.hpp"
#include "store/platforms.hpp"

namespace misstep {

inline constexpr const char* score_scope = "https://purl.imsglobal.org/spec/lti-ags/scope/score";
inline constexpr const char* members_scope =
    "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly";

/// Refuses an address that is at none of the platform's sites.
void require_at(const Platform& platform, const std::string& url);

/// The way out to registered platforms, which remembers their keys and access tokens. Any thread may use it.
class Gateway {
 public:
  /// It fetches the keys again if they are old or lack this one, but only a few times a minute.
  std::string key_of(const Platform& platform, const std::string& id, Time now);

  HttpReply call(const Context& context, const Platform& platform, const char* scope, HttpRequest request,
                 const std::stop_token& stop = {});

 private:
  struct Keys {
    std::mutex fetching;
    KeySet set;
    Time fetched_at = 0;
    std::deque<Time> tries;
  };
  struct AccessToken {
    std::string text;
    Time good_until = 0;
  };

  std::mutex mutex_;
  std::map<std::string, Keys> keys_;  ///< by address
  std::map<std::pair<Id, std::string>, AccessToken> tokens_;
};

}  // namespace misstep
