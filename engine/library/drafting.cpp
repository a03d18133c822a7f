#include "library/drafting.hpp"

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "library/draft_check.hpp"
#include "library/pictures.hpp"
#include "store/cards.hpp"
#include "store/log.hpp"
#include "store/staff.hpp"

namespace misstep {
namespace {

Authored editable(const Author& author, const Fields& request) {
  const std::optional<Authored> problem = find_authored(author.context.db, request.text("problem"));
  if (!problem || !may_edit(author.context.db, *problem, author.teacher.id))
    throw Refusal(Refusal::Unknown, "not-found");
  return *problem;
}

Authored owned(const Author& author, const Fields& request) {
  Authored problem = editable(author, request);
  if (problem.owner != author.teacher.id) throw Refusal(Refusal::NotNow, "owner-only");
  return problem;
}

Draft draft_as_seen(Database& db, const std::string& id, const Fields& request) {
  Draft draft = draft_of(db, id);
  if (request.whole("revision", 0, max_id) != draft.revision)
    throw Refusal(Refusal::NotNow, "draft-outdated", {{"by", draft.saved_by}});
  return draft;
}

DraftView replace_draft(const Author& author, const Fields& request,
                        const std::function<ProblemSource(const std::string&)>& source_for) {
  Database& db = author.context.db;
  db.write([&] {
    const Authored problem = editable(author, request);
    const ProblemSource source = source_for(problem.id);
    const Draft stored = draft_of(db, problem.id);
    // So a save whose reply was lost can be sent again.
    if (stored.problem == source.problem.text && stored.rubric == source.rubric.text) return;
    save(db, problem.id,
         {draft_as_seen(db, problem.id, request).revision + 1, author.teacher.code, source.problem.text,
          source.rubric.text});
    if (problem.published == 0) save_card(db, source);
  });
  return draft_view(author, request);
}

std::string chapter_key(const Author& author, std::string_view title) {
  return author.context.library.contents()->syllabus.chapter_title(composed(trim(title))).in(Lang::En);
}

void publish_edition(const Author& author, const Edition& edition) {
  Database& db = author.context.db;
  const std::string& id = edition.source.id;
  if (version_in_force(db, id) == edition.version) return;
  store_files(db, edition);
  add_version(db, id,
              {find_authored(db, id).value().published + 1, edition.version, author.teacher.code,
               author.context.now});
  save_card(db, edition.source);
}

}  // namespace

void require_room(const Author& author, std::ptrdiff_t new_problems) {
  constexpr int max_own_problems = 20'000;
  if (count_authored(author.context.db, author.teacher.id) + new_problems > max_own_problems)
    throw Refusal(Refusal::TooLarge, "too-many-problems", {{"most", std::to_string(max_own_problems)}});
}

std::string add_draft(const Author& author, const ProblemSource& source, const std::string& chapter) {
  Database& db = author.context.db;
  std::string id;
  db.write([&] {
    require_room(author, 1);
    id = add_authored(db, id_from(title_in(source.problem)), author.teacher.id);
    save(db, Authored{.id = id, .chapter = chapter_key(author, chapter)});
    save(db, id, {1, author.teacher.code, source.problem.text, source.rubric.text});
    save_card(db, draft_source(id, source.problem.text, source.rubric.text));
  });
  return id;
}

std::string start_draft(const Author& author, const Fields& request) {
  if (!request.has("copy_of")) return add_draft(author, draft_in(request));
  const Context& context = author.context;
  const std::string id = request.text("copy_of");
  const auto contents = context.library.contents();
  if (contents->places.contains(id))
    return add_draft(author, context.library.bank().source(id, contents->listing),
                     contents->chapter_title(contents->chapters[contents->places.at(id)]).in(Lang::En));
  const auto edition = usable_edition(context, author.teacher.code, id);
  return add_draft(author, edition->source, find_authored(context.db, id).value_or(Authored{}).chapter);
}

DraftView draft_view(const Author& author, const Fields& request) {
  Database& db = author.context.db;
  const Authored problem = editable(author, request);
  const Draft draft = draft_of(db, problem.id);
  DraftView view{
      problem.id,
      draft.problem,
      draft.rubric,
      draft.revision,
      draft.saved_by,
      problem.chapter,
      problem.shared,
      problem.owner == author.teacher.id,
      version_in_force(db, problem.id) == version_of(draft_source(problem.id, draft.problem, draft.rubric))};
  for (const PublishedVersion& each : versions_of(db, problem.id))
    view.versions.push_back({each.number, each.by, each.at});
  return view;
}

DraftView save_draft(const Author& author, const Fields& request) {
  return replace_draft(author, request, [&](const std::string&) { return draft_in(request); });
}

DraftView restore_version(const Author& author, const Fields& request) {
  return replace_draft(author, request, [&](const std::string& id) {
    for (const PublishedVersion& each : versions_of(author.context.db, id)) {
      if (each.number == request.whole("version", 1, max_id))
        return stored_source(author.context.db, id, each.version);
    }
    throw Refusal(Refusal::Unknown, "not-found");
  });
}

DraftView set_sharing(const Author& author, const Fields& request) {
  author.context.db.write([&] {
    Authored problem = owned(author, request);
    problem.shared = request.flag("shared", problem.shared);
    if (const auto chapter = request.text_if_any("chapter"))
      problem.chapter = trim(*chapter).empty() ? "" : chapter_key(author, request.prose("chapter"));
    save(author.context.db, problem);
  });
  return draft_view(author, request);
}

void delete_problem(const Author& author, const Fields& request) {
  author.context.db.write([&] {
    const std::string id = owned(author, request).id;
    if (request.has("revision")) draft_as_seen(author.context.db, id, request);
    if (!remove_authored(author.context.db, id)) throw Refusal(Refusal::NotNow, "problem-in-use");
  });
}

std::string add_problem(const Author& author, ProblemSource source,
                        const std::map<std::string, std::string>& images, const std::string& chapter,
                        bool passes) {
  author.context.db.write([&] {
    for (const auto& [name, bytes] : images) keep_image(author, name, bytes);
    source.id = add_draft(author, source, chapter);
    if (passes) publish_edition(author, {source, version_of(source), nullptr});
  });
  return source.id;
}

Publication publish(const Author& author, const Fields& request, Lang lang) {
  Database& db = author.context.db;
  const Authored problem = editable(author, request);
  const Draft draft = draft_as_seen(db, problem.id, request);
  const CheckedSource checked =
      check_source(author.context, draft_source(problem.id, draft.problem, draft.rubric));
  if (!checked.passes())
    throw Refusal(Refusal::BadInput, "fails-check", {{"fault", checked.check.first_error().in(lang)}});
  db.write([&] {
    draft_as_seen(db, editable(author, request).id, request);
    publish_edition(author, *checked.edition);
  });
  Publication done{draft_view(author, request)};
  for (const Id class_id : classes_of(db, author.teacher.id)) {
    const Class group = class_by_id(db, class_id);
    if (group.closed_at == 0 && contains(problems_opened_in(db, class_id), problem.id))
      done.regrade.push_back({group.id, group.title.empty() ? group.code : group.title});
  }
  return done;
}

}  // namespace misstep
