#pragma once

#include "base/catalogue.hpp"

namespace misstep {

/// What is wrong in an author's file, and how to mend it.
struct Complaint {
  Wording cause;
  Wording repair;
};

/// A text of data/text/fault.yaml.
Wording fault_text(const std::string& key, Message::Values values = {},
                   const std::map<std::string, Wording>& worded = {});

/// The texts KEY and KEY.repair.
Complaint complaint(const std::string& key, const Message::Values& values = {});

/// `did you mean "x"?`, or else a list of what is known.
Wording suggestion(std::string_view typed, const std::vector<std::string>& known);

/// The text KEY with `name` in its blank {name}. The repair offers the nearest of `known`.
Complaint unknown_name(const std::string& key, const std::string& name, const std::vector<std::string>& known,
                       Message::Values values = {});

}  // namespace misstep
