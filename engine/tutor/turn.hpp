#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/scalars.hpp"
#include "grading/own_work.hpp"
#include "grading/result.hpp"

namespace misstep {

/// What a student can do in a problem. A mark is a teacher's: it holds a hand score where there is no answer.
/// In an exam, a draft is an answer that was saved as it was typed, and a flag has a text while it is raised.
enum class Move : std::uint8_t { Answer, StepAnswer, Help, Skip, GiveUp, Mark, Deny, Reflect, Draft, Flag };

inline constexpr EnumNames<Move, 10> move_names{{{{Move::Answer, "answer"},
                                                  {Move::StepAnswer, "step"},
                                                  {Move::Help, "help"},
                                                  {Move::Skip, "skip"},
                                                  {Move::GiveUp, "give-up"},
                                                  {Move::Mark, "mark"},
                                                  {Move::Deny, "deny"},
                                                  {Move::Reflect, "reflect"},
                                                  {Move::Draft, "draft"},
                                                  {Move::Flag, "flag"}}}};
constexpr std::string_view name_of(Move move) { return move_names.of(move); }
constexpr bool is_graded(Move move) { return is_one_of(move, {Move::Answer, Move::StepAnswer, Move::Draft}); }

struct Action {
  Move move = Move::Answer;
  std::string part{};
  std::string text{};  ///< of a denial, the id of the turn whose diagnosis it denies
  std::vector<std::string> working{};
};

/// In place of a smaller question's id: unfinished working was checked as a reply to the tutor, or as help.
inline constexpr std::string_view reply_id = "working:reply";
inline constexpr std::string_view check_id = "working:check";

enum class HelpRule : std::uint8_t {
  Off,        ///< each mistake's first hint, and no more
  OnRequest,  ///< more costs credit, so it never comes unasked
  Free,
};

/// What the tutor makes of an action. For one that is not graded, only the result's feedback counts.
struct Reply {
  Result result{};
  std::string hinted{};    ///< the mistake whose hint was shown
  int hint_level = 0;      ///< which of its hints, from 1
  std::string question{};  ///< the smaller question that was answered or revealed
  std::string asks{};      ///< the smaller question that now waits for an answer
  bool repeated = false;   ///< the same value as before, which costs nothing
};

/// A teacher's own score for a part. It stands for the answers up to then, whatever their gradings say.
struct Override {
  std::int64_t order = 0;  ///< the latest stands
  double score = 0;
  std::string by{};
  std::string reason{};
  Id after_attempt = 0;
  MISSTEP_FIELDS(score, by, reason)
};

/// What has come of a student's "That's not what I did".
enum class Denial : std::uint8_t { None, AwaitsWorking, Upheld, BorneOut };
inline constexpr EnumNames<Denial, 3> denial_names{{{{Denial::AwaitsWorking, "awaits-working"},
                                                     {Denial::Upheld, "upheld"},
                                                     {Denial::BorneOut, "borne-out"}}}};

struct Turn {
  Id id = 0;
  Time at = 0;
  Action action{};
  Reply reply{};
  std::optional<Override> overridden{};
  std::optional<Verdict>
      verdict_told{};            ///< where the feedback is as it was told, and a regrade says otherwise
  std::string request_key{};     ///< the same for a retry of the same request
  Denial denial = Denial::None;  ///< of this turn's diagnosis, or of the one that it denies

  bool left_unread = false;  ///< an exam ended on it, so that only a teacher can say what it is worth

  [[nodiscard]] bool is_for_the_teacher() const {
    return left_unread || reply.result.verdict == Verdict::Pending;
  }
  [[nodiscard]] bool diagnosis_stands() const { return denial == Denial::None || denial == Denial::BorneOut; }

  /// The mistakes that may be held against the student.
  [[nodiscard]] std::span<const std::string> counted_mistakes() const {
    return is_answer() && diagnosis_stands() ? reply.result.sure_mistakes() : std::span<const std::string>();
  }

  [[nodiscard]] bool is_unfinished() const {
    return reply.question == reply_id || reply.question == check_id;
  }

  /// A readable answer to the part itself.
  [[nodiscard]] bool is_answer() const {
    return action.move == Move::Answer &&
           !is_one_of(reply.result.verdict, {Verdict::Invalid, Verdict::Pending}) && !is_unfinished();
  }
  [[nodiscard]] bool is_attempt() const { return is_answer() && !reply.repeated; }
};

using Turns = std::span<const Turn>;

/// The latest readable answer to each part but this one.
OtherAnswers other_answers(Turns turns, std::string_view part);

/// The id of the smaller question that waits in this part; empty if none does.
std::string waiting_question(Turns turns, std::string_view part);

/// Whether the tutor's last words in this part were a question about a wrong answer, to which a reply is
/// free.
bool invites_reply(Turns turns, std::string_view part);

bool gave_up(Turns turns);

}  // namespace misstep
