#include "teaching/adoption.hpp"

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "io/files.hpp"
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

}  // namespace

std::vector<DiscoveryView> discoveries(const Staff& staff, Lang lang) {
  return discoveries_view(discover({staff.context, staff.group}), lang);
}

RegradeOutcome adopt(const Staff& staff, const Fields& request) {
  require_open(staff.group);
  RubricEntry entry = chosen_entry(staff, request);
  // Adopting ends in a regrade, which must not carry an edit that the teacher has not previewed.
  if (regrade(staff, {.problem = request.text("problem")}).changed > 0)
    throw Refusal(Refusal::NotNow, "regrade-first");
  if (!trim(request.text("name", "")).empty()) entry.name = everywhere(request.prose("name"));
  for (const Lang lang : languages) {
    const std::string key = std::string("hint_") + code_of(lang);
    if (request.has(key)) entry.hint.in(lang) = request.prose(key, 2000);
  }
  Library& library = staff.context.library;
  const auto before = library.today(request.text("problem"));
  ProblemSource source = before->source;
  if (source.rubric.name.empty()) source.rubric.name = "rubrics/" + source.id + ".yaml";
  source.rubric.text = with_entry(source.rubric.text, entry);
  require_sound(source, *before, request.lang(Lang::En));
  std::error_code ignored;
  std::filesystem::create_directory(library.bank().folder() / "rubrics", ignored);
  write_bytes(library.bank().folder() / source.rubric.name, source.rubric.text);
  staff.change("adopt", "", source.id, [] {});
  return regrade(staff, {.apply = true, .problem = source.id});
}

}  // namespace misstep
