#pragma once

#include "store/accounts.hpp"
#include "store/authored.hpp"
#include "store/context.hpp"

namespace misstep {

/// A teacher at work in the library.
struct Author {
  Context context;
  Teacher teacher;
};

/// Whether a teacher may assign a problem, and so see its keys: it is theirs, or it is published and is
/// shared or among those that their classes were `given`.
bool may_use(const Authored& problem, Id teacher, const std::set<std::string>& given);

/// Its owner may, and so may those who teach a class with them that has been given it.
bool may_edit(Database& db, const Authored& problem, Id teacher);

/// Refuses a problem that the teacher may not use, as if it were not there. The bank's files are the
/// school's.
void require_usable(Database& db, Id teacher, const std::string& id);

/// As students get it. `by` is a teacher's id, or else the operator, who may use any.
std::shared_ptr<const Edition> usable_edition(const Context& context, const std::string& by,
                                              const std::string& id);

}  // namespace misstep
