#include "study/recap.hpp"

#include "base/strings.hpp"
#include "tutor/tutor.hpp"

namespace misstep {
namespace {

constexpr std::size_t max_kept_bytes = 48'000'000;

/// Roughly.
std::size_t bytes_in(const Recap& recap) {
  std::size_t bytes = 2 * sizeof recap + sizeof(std::size_t) * recap.left_out.size();
  for (const Turn& turn : recap.opening.turns)
    bytes += sizeof turn + 2 * turn.action.text.size() + 100 * turn.action.working.size() +
             3 * turn.reply.result.feedback.in(Lang::En).size();
  return bytes;
}

}  // namespace

Recap Recap::read(const Context& context, Id opening) {
  Recap recap{opening_by_id(context, opening).value_or(Opening{})};
  recap.mark = mark_of(context.db, recap.opening);
  recap.moves = recap.opening.turns.size();
  return recap;
}

bool Recap::may_lack(const std::string& value_or_key) const {
  return !value_or_key.empty() && contains(left_out, std::hash<std::string>()(value_or_key));
}

Recap Recaps::take(const Context& context, Id opening) {
  std::unique_lock lock(mutex_);
  auto kept = kept_.extract(opening);
  if (kept) bytes_ -= bytes_in(kept.mapped());
  lock.unlock();
  const bool stands = kept && kept.mapped().mark == mark_of(context.db, kept.mapped().opening);
  return stands ? std::move(kept.mapped()) : Recap::read(context, opening);
}

void Recaps::keep(Recap recap) {
  for (const Turn& turn : take_idle_turns(recap.opening.variant.problem(), recap.opening.turns)) {
    for (const std::string* text : {&turn.reply.result.value, &turn.request_key})
      recap.left_out.push_back(std::hash<std::string>()(*text));
  }
  const std::scoped_lock lock(mutex_);
  while (bytes_ > max_kept_bytes) bytes_ -= bytes_in(kept_.extract(kept_.begin()).mapped());
  const auto [place, added] = kept_.try_emplace(recap.opening.id, std::move(recap));
  if (added) bytes_ += bytes_in(place->second);
}

}  // namespace misstep
