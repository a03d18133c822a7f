#include "bank/fault.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace misstep {

Fault::Fault(Place where, Complaint wrong, bool only_warning)
    : place(std::move(where)),
      cause(std::move(wrong.cause)),
      repair(std::move(wrong.repair)),
      warning(only_warning) {}

std::string render(const Fault& fault, Lang lang) {
  constexpr int widest_line = 160;
  const Place& place = fault.place;
  const std::string cause =
      (fault.warning ? fault_text("warning", {}, {{"cause", fault.cause}}) : fault.cause).in(lang);
  const std::string& repair = fault.repair.in(lang);
  std::string text = place.line == 0
                         ? fmt::format("{}: {}", place.file, cause)
                         : fmt::format("{}:{}:{}: {}", place.file, place.line, place.column, cause);
  if (place.source_line.empty() || count_characters(place.source_line) > widest_line) {
    return repair.empty() ? text : text + "\n    " + repair;
  }
  std::size_t before = 0;
  for (int column = 1; before < place.source_line.size(); ++before) {
    if (starts_character(place.source_line[before]) && column++ == place.column) break;
  }
  return fmt::format("{}\n{}\n{}^{} {}", text, place.source_line,
                     std::string(display_width(place.source_line.substr(0, before)), ' '),
                     std::string(std::max(place.width - 1, 0), '~'), repair);
}

std::string render(const std::vector<Fault>& faults, Lang lang) {
  std::string text;
  for (const Fault& fault : faults) text += (text.empty() ? "" : "\n") + render(fault, lang);
  return text;
}

BankError::BankError(std::vector<Fault> found)
    : std::runtime_error(render(found)), faults(std::move(found)) {}

}  // namespace misstep
