#include "io/clock.hpp"

#include <regex>

#include "base/refusal.hpp"
#include "base/strings.hpp"

namespace misstep {
namespace {

cctz::time_point<cctz::seconds> point_of(Time time) {
  return cctz::time_point<cctz::seconds>(cctz::seconds(time));
}

}  // namespace

Time time_now() { return std::chrono::system_clock::to_time_t(std::chrono::system_clock::now()); }

Zone::Zone(const std::string& name) {
  // cctz would take a path as readily as a name.
  const bool is_name = !name.empty() && is_letter(name[0]) && name.find_first_of(".:") == std::string::npos;
  if (!is_name || !cctz::load_time_zone(name, &zone_))
    throw Refusal(Refusal::BadInput, "unknown-zone", {{"zone", name}});
}

Time Zone::read(std::string_view text, bool deadline) const {
  static const std::regex spelling(
      R"((\d{4})\s?[-./]\s?(\d\d?)\s?[-./]\s?(\d\d?)\.?(?:[ Tt]\s?(\d\d?):(\d\d)(?::(\d\d))?)?)");
  const std::string typed(trim(text).substr(0, 40));
  std::smatch match;
  if (!std::regex_match(typed, match, spelling))
    throw Refusal(Refusal::BadInput, "bad-time", {{"time", typed}});
  const auto field = [&](int index, int last) {
    return match[index].matched ? std::stoi(match[index]) : deadline ? last : 0;
  };
  // A deadline of 17:00 is met at 17:00:59.
  const cctz::civil_second civil(field(1, 0), field(2, 0), field(3, 0), field(4, 23), field(5, 59),
                                 field(6, 59));
  if (civil.month() != field(2, 0) || civil.day() != field(3, 0) || civil.minute() != field(5, 59)) {
    throw Refusal(Refusal::BadInput, "bad-time", {{"time", typed}});
  }
  const cctz::time_zone::civil_lookup found = zone_.lookup(civil);
  if (found.kind == cctz::time_zone::civil_lookup::SKIPPED) {
    if (match[4].matched)
      throw Refusal(Refusal::BadInput, "skipped-time", {{"time", typed}, {"zone", zone_.name()}});
    return found.trans.time_since_epoch().count();
  }
  return (deadline ? found.post : found.pre).time_since_epoch().count();
}

std::string Zone::date_of(Time time) const { return cctz::format("%Y-%m-%d", point_of(time), zone_); }
std::string Zone::minute_of(Time time) const { return cctz::format("%Y-%m-%d %H:%M", point_of(time), zone_); }
std::string Zone::stamp_of(Time time) const {
  return cctz::format("%Y-%m-%dT%H:%M:%S%Ez", point_of(time), zone_);
}

}  // namespace misstep
