#include "lti/linking.hpp"

#include <nlohmann/json.hpp>

#include "base/strings.hpp"
#include "io/json.hpp"
#include "io/secrets.hpp"
#include "lti/registration.hpp"
#include "store/authored.hpp"
#include "store/staff.hpp"
#include "teaching/assigning.hpp"

namespace misstep {
namespace {

constexpr Time picking_seconds = 3600;

std::string ticket_for_pick(Id course, const std::string& pick) {
  return digest_of("pick " + std::to_string(course), pick);
}

/// Students can read a link's token, and may teach some other course. So what is private needs a teacher of
/// both classes.
bool may_copy(Database& db, const Assignment& original, Id class_id) {
  for (const StaffMember& member : staff_of(db, original.class_id)) {
    if (!member.assistant && contains(classes_of(db, member.teacher), class_id)) return true;
  }
  return !original.exam && std::ranges::all_of(original.problems, [&](const std::string& id) {
    return find_authored(db, id).value_or(Authored{.shared = true}).shared;
  });
}

/// Last term's dates would give its solutions away at once.
void hold_back(const Staff& staff, Id copy) {
  const Assignment assignment = assignment_numbered(staff.context.db, staff.group, copy);
  Json change{{"assignment", copy}};
  if (assignment.exam) {
    change.update({{"marks", "never"}, {"solutions", "never"}});
  } else if (assignment.rules.due < staff.context.now) {
    change.update(
        {{"due", ""}, {"solutions", assignment.solutions_at <= assignment.opens_at ? "always" : "due"}});
  }
  set_assignment(staff, Fields(change));
}

}  // namespace

std::string keep_link_request(const Context& context, Id course, const LinkRequest& request) {
  std::string pick = random_token();
  add_ticket(context.db, ticket_for_pick(course, pick), to_json(request), context.now,
             context.now + picking_seconds);
  return pick;
}

PickedLink pick_link(const Staff& staff, const std::string& public_url, const Fields& request) {
  Database& db = staff.context.db;
  const LinkedCourse course = course_of_class(db, staff.group.id).value_or(LinkedCourse{});
  const std::optional<std::string> kept =
      find_ticket(db, ticket_for_pick(course.id, request.text("pick")), staff.context.now);
  if (!kept) throw Refusal(Refusal::NotNow, "lti-pick-expired");
  const Assignment assignment = assignment_numbered(db, staff.group, request.whole("assignment", 1, max_id));
  std::string token;
  db.write([&] { token = link_token_of(db, assignment.id, random_token().substr(0, 32)); });
  const Json item{{"type", "ltiResourceLink"},
                  {"title", assignment.title},
                  {"url", addresses_at(public_url).launch},
                  {"custom", {{"assignment", token}}},
                  {"lineItem", {{"scoreMaximum", 100}, {"label", assignment.title}}}};
  const Platform platform = platform_by_id(db, course.platform).value();
  Json claims{{"iss", platform.client_id},
              {"aud", platform.issuer},
              {"nonce", random_token()},
              {lti_claim + "deployment_id", course.deployment},
              {lti_claim + "message_type", "LtiDeepLinkingResponse"},
              {lti_claim + "version", "1.3.0"},
              {linking_claim + "content_items", Json::array({item})}};
  const Json asked = parse_object(*kept);
  if (asked.contains("data")) claims[linking_claim + "data"] = asked["data"];
  return {Fields(asked).text("return_url"), signed_token(db, claims, staff.context.now)};
}

Id assignment_behind(const Context& context, const LinkedCourse& course, const std::string& token) {
  for (const Activity& known : activities_of(context.db, course.id)) {
    if (known.token == token) return known.assignment;
  }
  const auto [class_id, assignment] = linked_by(context.db, token);
  if (class_id == 0 || class_id == course.class_id) return assignment;
  const Staff from{context, class_by_id(context.db, class_id), "(LTI)"};
  const Staff to{context, class_by_id(context.db, course.class_id), from.by};
  if (to.group.closed_at != 0 ||
      !may_copy(context.db, assignment_numbered(context.db, from.group, assignment), to.group.id))
    return 0;
  const Id copy = copy_assignment(from, assignment, to);
  hold_back(to, copy);
  return copy;
}

}  // namespace misstep
