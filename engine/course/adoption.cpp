#include "course/adoption.hpp"

#include <nlohmann/json.hpp>

#include "course/files.hpp"
#include "course/regrading.hpp"
#include "grading/proof.hpp"
#include "math/strings.hpp"
#include "report/rubric_entry.hpp"
#include "store/refusal.hpp"

namespace misstep {
namespace {

std::vector<Discovery> discover_in(const Office& office) {
  const Course& course = office.course;
  return discover(load_class(course.db, course.library, office.group), course.library, course.db,
                  course.progress);
}

RubricEntry chosen_entry(const Office& office, const Fields& request) {
  std::vector<std::string> ids;
  const std::vector<Discovery> found = discover_in(office);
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

void require_sound(const ProblemSource& source, const Edition& before) {
  try {
    std::vector<Fault> faults = prove(std::make_shared<const Scheme>(load_problem(source))).faults;
    const std::vector<Fault> known = faults.empty() ? faults : prove(before.scheme).faults;
    std::erase_if(faults, [&](const Fault& fault) {
      return fault.warning || std::ranges::find(known, fault.cause, &Fault::cause) != known.end();
    });
    if (!faults.empty()) throw BankError(faults);
  } catch (const BankError& error) {
    throw Refusal(Refusal::NotNow, "cannot-adopt", {{"detail", error.faults.front().cause}});
  }
}

}  // namespace

Json discoveries(const Office& office, Lang lang) { return discoveries_view(discover_in(office), lang); }

std::string write_into_rubric(const Office& office, const Fields& request) {
  require_open(office.group);
  RubricEntry entry = chosen_entry(office, request);
  // Adopting ends in a regrade, which must not carry an edit that the teacher has not previewed.
  if (regrade(office, {.problem = request.text("problem")})["changed"] > 0)
    throw Refusal(Refusal::NotNow, "regrade-first");
  if (!trim(request.text("name", "")).empty()) entry.name = everywhere(read_prose(request, "name"));
  for (const Lang lang : languages) {
    const std::string key = std::string("hint_") + code_of(lang);
    if (request.has(key)) entry.hint.in(lang) = read_prose(request, key, 2000);
  }
  Library& library = office.course.library;
  const auto before = library.today(request.text("problem"));
  ProblemSource source = before->source;
  if (source.rubric.name.empty()) source.rubric.name = "rubrics/" + source.id + ".yaml";
  source.rubric.text = with_entry(source.rubric.text, entry);
  require_sound(source, *before);
  std::error_code ignored;
  std::filesystem::create_directory(library.bank().folder() / "rubrics", ignored);
  write_bytes(library.bank().folder() / source.rubric.name, source.rubric.text);
  return source.id;
}

Json diagnose_anew(const Office& office, const std::string& problem) {
  Json outcome;
  office.change("adopt", "", problem,
                [&] { outcome = regrade(office, {.apply = true, .problem = problem}); });
  return outcome;
}

}  // namespace misstep
