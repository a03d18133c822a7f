#include "base/complaint.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"

namespace misstep {

Wording fault_text(const std::string& key, Message::Values values,
                   const std::map<std::string, Wording>& worded) {
  return say({"fault." + key, std::move(values)}, worded);
}

Complaint complaint(const std::string& key, const Message::Values& values) {
  return {fault_text(key, values), fault_text(key + ".repair", values)};
}

Wording suggestion(std::string_view typed, const std::vector<std::string>& known) {
  if (known.empty()) return fault_text("none-yet");
  const std::vector<std::string> near = near_names(typed, known);
  if (constexpr std::size_t most_listed = 100; near.empty() && known.size() > most_listed)
    return fault_text("none-is-like-it", {{"count", std::to_string(known.size())}});
  if (near.empty()) return fault_text("choose-from", {{"names", fmt::to_string(fmt::join(known, ", "))}});
  Wording names;
  for (const Lang lang : languages)
    names.in(lang) = fmt::to_string(fmt::join(near, "\" " + fault_text("or").in(lang) + " \""));
  return fault_text("did-you-mean", {}, {{"names", names}});
}

Complaint unknown_name(const std::string& key, const std::string& name, const std::vector<std::string>& known,
                       Message::Values values) {
  values.emplace_back("name", name);
  return {fault_text(key, std::move(values)), suggestion(name, known)};
}

}  // namespace misstep
