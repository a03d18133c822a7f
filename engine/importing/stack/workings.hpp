#pragma once

#include <complex>

#include "importing/sketch.hpp"
#include "importing/stack/terms.hpp"
#include "math/steps.hpp"

namespace misstep::importing {

/// The givens and steps that a STACK question's variables become. Whatever depends on their values is judged
/// on a sample of draws. Any of these may throw Skip.
class Workings {
 public:
  using Samples = std::vector<std::complex<double>>;

  /// A given that is drawn from these.
  Expr draw(std::vector<double> values);

  /// So many different whole numbers from 1 to `among`.
  std::vector<Expr> draw_places(std::size_t count, std::size_t among);

  /// A step that shows the one of these words whose place was drawn.
  Expr column_of(const Expr& place, std::vector<std::string> words);

  void require(Expr condition);

  /// Makes the given take the values of a formula in it, as for rand(5) + 2, if they are plain numbers.
  bool fold_into(const Expr& given, const Expr& formula, bool inexact);

  /// A step with the formula's letters, but for `bound`. Until it is named it is written out where it is
  /// used.
  Expr define(Expr formula, const std::string& bound = "");

  /// `held` keeps it as it was written when it is shown without simplifying.
  Expr name(const std::string& wanted, Expr formula, bool held = false);

  /// Nothing if it has letters or depends on a draw.
  std::optional<double> constant(const Expr& formula);

  /// One for each draw; the letters have other values each time.
  Samples samples(const Expr& formula);

  /// The share of the samples on which the two agree.
  double agreement(const Expr& a, const Expr& b);

  /// As each of the first few draws shows it.
  std::vector<Expr> appearances(const Expr& formula);

  /// Within simplify(…), if that makes it shorter.
  Expr simplified(Expr formula);

  [[nodiscard]] bool has_behind(const Expr& formula, const std::function<bool(const Expr&)>& holds) const;

  /// With the steps that `opens` picks written out, as far as they stand for their own letters.
  [[nodiscard]] Expr opened(Expr formula, const std::function<bool(int step)>& opens) const;
  [[nodiscard]] bool is_held(int step) const { return entries_[step].held; }

  /// As these numbers show it.
  Expr written_for(const Expr& formula, const Numbers& given);

  /// As an author writes it. What it uses will be in the sketch; `stated` if the question shows it.
  std::string text_of(const Expr& formula, bool stated = false);

  /// No step will have this name.
  void reserve(const std::string& letter_name);

  /// The steps in use, which can be set back when a text is given up.
  std::set<int> used;

  void write(Sketch& sketch);

 private:
  struct Entry {
    Expr formula{};
    std::string wanted{}, name{};
    bool random = false, held = false, stated = false;
    std::vector<double> values{};      ///< of a given
    std::size_t first = 0, count = 0;  ///< its places among a variant's numbers
    ByName<std::vector<std::string>> columns{};
    int table = -1;  ///< of a column of words
  };

  Expr add(Entry entry, const Letters& letters, Expr bound_formula);
  Expr add_given(std::vector<double> values, std::size_t count);
  [[nodiscard]] Expr call_of_step(int step) const;
  [[nodiscard]] bool is_plain_call(const Expr& formula) const;
  [[nodiscard]] bool is_random(const Expr& formula) const;
  const std::vector<std::vector<double>>& draws();
  const std::string& name_of_step(int step);
  static GivenSketch given_of(const Entry& entry, std::span<const double> numbers);

  std::vector<Entry> entries_;
  std::vector<Step> steps_;  ///< beside them, bound for the evaluator
  std::size_t numbers_ = 0;
  std::vector<Expr> requirements_;
  std::vector<std::vector<double>> draws_;
  std::set<std::string> taken_;
};

}  // namespace misstep::importing
