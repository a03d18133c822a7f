#pragma once

#include <cctz/time_zone.h>

#include <string>

#include "base/scalars.hpp"

namespace misstep {

Time time_now();

/// A class's wall clock.
class Zone {
 public:
  /// Refuses a name that the system's zone database lacks.
  explicit Zone(const std::string& name);

  /// Reads "2027-03-14 17:00". A date alone is its first second or, for a deadline, its last.
  /// Refuses a time that a clock change skips; of one that it repeats, a deadline is the later.
  [[nodiscard]] Time read(std::string_view text, bool deadline) const;

  [[nodiscard]] std::string date_of(Time time) const;
  [[nodiscard]] std::string minute_of(Time time) const;
  /// With seconds and the offset from UTC.
  [[nodiscard]] std::string stamp_of(Time time) const;

 private:
  cctz::time_zone zone_;
};

}  // namespace misstep
