#include "teaching/adoption.hpp"

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "io/files.hpp"
#include "store/adoptions.hpp"
#include "store/authored.hpp"
#include "store/staff.hpp"
#include "tutor/proof.hpp"

namespace misstep {
namespace {

RubricEntry chosen_entry(const Staff& staff, const Fields& request) {
  std::vector<std::string> ids;
  const std::vector<Discovery> found = discover({staff.context, staff.group});
  const std::vector<RubricEntry> entries = entries_for(found);
  for (std::size_t i = 0; i < found.size(); ++i) {
    const std::string& problem = found[i].edition->source.id;
    RubricEntry entry = entries[i];
    ids.push_back(entry.id);
    // An id stays good when the discovery that it was told apart from has been adopted.
    if (problem != request.text("problem", problem) ||
        !contains(std::array{entry.id, distinct_id(entry)}, request.text("id")))
      continue;
    if (request.has("instead") && request.texts_by_name("instead") != entry.instead)
      throw Refusal(Refusal::NotNow, "preview-outdated");
    entry.id = request.text("id");
    return entry;
  }
  throw NotFound("discovered mistake", request.text("id"), ids);
}

void require_sound(const ProblemSource& source, const Edition& before, Lang lang) {
  try {
    std::vector<Fault> faults = prove(std::make_shared<const Scheme>(load_problem(source))).faults;
    const std::vector<Fault> known = faults.empty() ? faults : prove(before.scheme).faults;
    std::erase_if(faults, [&](const Fault& fault) {
      return fault.warning || std::ranges::find(known, fault.cause, &Fault::cause) != known.end();
    });
    if (!faults.empty()) throw BankError(faults);
  } catch (const BankError& error) {
    throw Refusal(Refusal::NotNow, "cannot-adopt", {{"detail", error.faults.front().cause.in(lang)}});
  }
}

/// A change ends in a regrade, which must not carry an edit that the teacher has not previewed.
bool has_pending_edit(const Staff& staff, const std::string& problem) {
  return regrade(staff, {.problem = problem}).changed > 0;
}

/// Makes a change to a rubric, and diagnoses by it the old attempts of this class and of the teacher's
/// others.
RegradeOutcome change_rubric(const Staff& staff, Id teacher, const std::string& problem, const char* action,
                             const std::function<void()>& change) {
  Database& db = staff.context.db;
  if (has_pending_edit(staff, problem)) throw Refusal(Refusal::NotNow, "regrade-first");
  std::vector<Staff> others;
  for (const Id id : classes_of(db, teacher)) {
    const Staff other{staff.context, class_by_id(db, id), staff.by};
    const auto teaches = [&](const StaffMember& member) {
      return member.teacher == teacher && !member.assistant;
    };
    if (id != staff.group.id && other.group.closed_at == 0 &&
        std::ranges::any_of(staff_of(db, id), teaches) && !has_pending_edit(other, problem))
      others.push_back(other);
  }
  staff.change(action, "", problem, change);
  for (const Staff& other : others) regrade(other, {.apply = true, .problem = problem});
  return regrade(staff, {.apply = true, .problem = problem});
}

}  // namespace

std::vector<DiscoveryView> discoveries(const Staff& staff, Lang lang) {
  return discoveries_view(discover({staff.context, staff.group}), lang);
}

RegradeOutcome adopt(const Staff& staff, const Fields& request) {
  require_open(staff.group);
  RubricEntry entry = chosen_entry(staff, request);
  if (!trim(request.text("name", "")).empty()) entry.name = everywhere(request.prose("name"));
  for (const Lang lang : languages) {
    const std::string key = std::string("hint_") + code_of(lang);
    if (request.has(key)) entry.hint.in(lang) = request.prose(key, 2000);
  }
  const Context& context = staff.context;
  const Id teacher = find_teacher(context.db, staff.by).value_or(Teacher{}).id;
  auto before = context.library.today(context.db, request.text("problem"));
  if (teacher != 0) before = context.library.for_class(context.db, staff.group.id, before);
  const ProblemSource source = with_entry(before->source, entry);
  if (teacher == 0 && find_authored(context.db, source.id))
    throw Refusal(Refusal::NotNow, "adopt-in-browser");
  require_sound(source, *before, request.lang(Lang::En));
  return change_rubric(staff, teacher, source.id, "adopt", [&] {
    if (teacher != 0) return add_adoption(context.db, {0, teacher, source.id, entry});
    std::error_code ignored;
    std::filesystem::create_directory(context.library.bank().folder() / "rubrics", ignored);
    write_bytes(context.library.bank().folder() / source.rubric.name, source.rubric.text);
  });
}

std::vector<AdoptionRow> adoptions_view(const Staff& staff, Lang lang) {
  std::vector<AdoptionRow> rows;
  for (const Adoption& adoption : adoptions_in(staff.context.db, staff.group.id))
    rows.push_back({adoption.id, adoption.problem, adoption.entry.name.in(lang), adoption.entry.hint.in(lang),
                    teacher_by_id(staff.context.db, adoption.teacher).value().code});
  return rows;
}

RegradeOutcome undo_adoption(const Staff& staff, Id number) {
  Database& db = staff.context.db;
  const Id teacher = find_teacher(db, staff.by).value_or(Teacher{}).id;
  for (const Adoption& adoption : adoptions_in(db, staff.group.id)) {
    if (adoption.id == number && adoption.teacher == teacher)
      return change_rubric(staff, teacher, adoption.problem, "undo-adoption",
                           [&] { remove_adoption(db, number); });
  }
  throw Refusal(Refusal::Unknown, "not-found");
}

}  // namespace misstep
