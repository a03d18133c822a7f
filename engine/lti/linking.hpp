#pragma once

#include "lti/launch.hpp"

namespace misstep {

/// Keeps a platform's request for an hour, and returns the `pick` that names it.
std::string keep_link_request(const Context& context, Id course, const LinkRequest& request);

/// For the browser to post to the platform.
struct PickedLink {
  std::string url, jwt;
  MISSTEP_FIELDS(url, jwt)
};

/// Reads `pick` and `assignment`.
PickedLink pick_link(const Staff& staff, const std::string& public_url, const Fields& request);

/// The assignment of the course's class that a link's token stands for, or 0. In a copied course that is a
/// copy of the original, which is made here.
Id assignment_behind(const Context& context, const LinkedCourse& course, const std::string& token);

}  // namespace misstep
