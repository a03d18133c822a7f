#pragma once

#include <variant>

#include "answer/kinds/chemical.hpp"
#include "answer/kinds/choice.hpp"
#include "answer/kinds/equation.hpp"
#include "answer/kinds/expression.hpp"
#include "answer/kinds/matrix.hpp"
#include "answer/kinds/normal.hpp"
#include "answer/kinds/number.hpp"
#include "answer/kinds/set.hpp"
#include "answer/kinds/vector.hpp"

namespace misstep {

using Reading = std::variant<Answer, Unreadable>;

template <AnswerKind... Kinds>
using OneKindOf = std::variant<Kinds...>;

/// What an answer box accepts: a kind of answer, with its options.
struct Form {
  OneKindOf<NumberKind, QuantityKind, NormalKind, ExpressionKind, ChoiceKind, VectorKind, MatrixKind, SetKind,
            EquationKind, SeveralKind, TextKind, ChemicalKind>
      kind{};

  static const std::vector<std::string>& kind_names();
  /// Throws NotFound.
  static Form named(std::string_view name);

  /// Whether a part of this kind may have the key, which not all kinds may.
  [[nodiscard]] bool takes(std::string_view key) const;

  /// Takes the unit, shape or letters that an expected value shows, when it stands alone. Throws Unreadable.
  void fit(std::string_view expected);

  /// It never sees the key, so `invalid` gives nothing away. grammar.hpp states what can be typed.
  [[nodiscard]] Reading read(std::string_view typed) const;

  /// Whether a readable answer is the reference, beyond all rounding.
  [[nodiscard]] Comparison compare(const Answer& answer, const Reference& reference,
                                   const Tolerance& tolerance) const;

  /// How many times `tolerance` the farthest of `values` lies from `right`.
  [[nodiscard]] double distance(const Values& values, const Values& right, const Tolerance& tolerance) const;

  /// The reference as a careful student would type it.
  [[nodiscard]] std::string write(const Reference& reference, const Tolerance& tolerance) const;

  /// The reference for people to read, as Markdown: rounded, and without its unit.
  [[nodiscard]] std::string show(const Reference& reference, const Tolerance& tolerance) const;

  // KindDefaults has a comment on each of these.
  [[nodiscard]] std::string_view name() const;
  [[nodiscard]] bool is_formula() const;
  [[nodiscard]] bool is_picked() const;
  [[nodiscard]] bool offers_options() const;
  [[nodiscard]] std::optional<Values> measure(const Reference& reference) const;
  [[nodiscard]] std::vector<Probe> probes(const Reference& reference) const;
  [[nodiscard]] bool admits(const Values& values) const;
  [[nodiscard]] std::vector<Expr> miswritten(std::span<const Expr> components) const;
  [[nodiscard]] std::optional<Message> remark(const Values& typed, const Values& right,
                                              const Tolerance& tolerance) const;
  [[nodiscard]] std::vector<std::string> component_names() const;

  // Options that several kinds have. For the others these are null or empty.
  AmountForm* amounts();
  [[nodiscard]] const AmountForm& amount_rules() const;
  std::optional<AnswerUnit>* unit_option();
  [[nodiscard]] const std::optional<AnswerUnit>& unit() const;
  [[nodiscard]] std::span<const Variable> variables() const;
};

/// Tells where a wrong formula fails, without the right value.
Message failing_point(const Comparison& comparison, const Answer& answer);

}  // namespace misstep
