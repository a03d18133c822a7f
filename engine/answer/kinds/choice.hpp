#pragma once

#include "answer/kinds/kind.hpp"

namespace misstep {

/// One of some options. The reference has a condition for each, which holds when that option is right.
struct ChoiceKind : KindDefaults {
  static constexpr std::string_view name = "choice";
  static constexpr std::string_view keys = "options shuffle";
  static constexpr bool is_picked = true;
  static constexpr bool offers_options = true;
  struct Option {
    std::string id;
    std::vector<std::string> wordings;
    std::optional<double> credit{};  ///< what picking it earns, or takes from other ticks
  };
  std::vector<Option> options{};
  bool open = false;  ///< any text may be picked, and all the options are right
  bool all_or_nothing = false;
  bool ticks = false;  ///< more than one option may be right

  void fit(std::string_view expected);
  [[nodiscard]] Answer read(std::string_view typed) const;
  [[nodiscard]] Comparison compare(const Answer& answer, const Reference& reference,
                                   const Tolerance& tolerance) const;
  static double distance(const Values& values, const Values& right, const Tolerance& tolerance);
  [[nodiscard]] std::string write(const Reference& reference, const Tolerance& tolerance) const;
  [[nodiscard]] std::string show(const Reference& reference, const Tolerance& tolerance) const;
  static std::vector<std::string> component_names() { return {}; }

  [[nodiscard]] std::vector<const Option*> right_options(const Reference& reference) const;
};

/// Tick all that apply. Each right tick earns its share, and each wrong one takes a share away.
struct SeveralKind : ChoiceKind {
  static constexpr std::string_view name = "several";
  static constexpr std::string_view keys = "options shuffle all_or_nothing";

  SeveralKind() { ticks = true; }
  void fit(std::string_view expected);
  [[nodiscard]] Answer read(std::string_view typed) const;
};

/// A word or two. The options are the words that the author foresaw, and the student never sees them.
struct TextKind : ChoiceKind {
  static constexpr std::string_view name = "text";
  static constexpr std::string_view keys = "options match";
  static constexpr bool offers_options = false;
  /// By spelling, every space and mark counts, and * in a wording stands for anything.
  enum class Match : std::uint8_t { Word, Spelling, SpellingAndCase };
  Match match = Match::Word;

  void fit(std::string_view expected);
  [[nodiscard]] Answer read(std::string_view typed) const;
  [[nodiscard]] Comparison compare(const Answer& answer, const Reference& reference,
                                   const Tolerance& tolerance) const;
  [[nodiscard]] std::string write(const Reference& reference, const Tolerance& tolerance) const;

 private:
  [[nodiscard]] Answer read_spelling(std::string_view typed) const;
};

}  // namespace misstep
