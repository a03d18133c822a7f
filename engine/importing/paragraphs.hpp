#pragma once

#include <string>
#include <vector>

namespace misstep::importing {

/// What a mark in a text stands for. It is put in only after the text around it has been escaped.
struct Insert {
  std::string text;
  bool is_latex = false;
};

// Marks are private-use characters, which pass through HTML and Markdown as they are.

std::string insert_mark(std::size_t index);

/// For the text of an Insert: it becomes {{formula}}.
std::string blank_for(std::string_view formula);

/// Where the student's box with this number stood.
std::string box_mark(std::size_t box);
inline constexpr std::string_view box_opens = "\uE014";
inline constexpr std::string_view mark_closes = "\uE011";

using Blocks = std::vector<std::string>;

/// Collects a page's words as Markdown. It finds formulas as MathJax does, which lets them run across tags.
class Paragraphs {
 public:
  explicit Paragraphs(const std::vector<Insert>& inserts) : inserts_(inserts) {}

  void add_words(std::string_view words);
  void add_formula(const std::string& latex, bool displayed);
  void add_code(std::string_view code, bool as_block);

  /// These add what is Markdown already.
  void add_markup(std::string_view markdown);
  void add_block(std::string markdown);

  /// It stands before the next words, in whichever paragraph they come.
  void add_label(const std::string& label);
  void drop_label() { label_.clear(); }

  void end_paragraph();

  struct Position {
    std::size_t block, offset;
  };
  [[nodiscard]] Position position() const { return {blocks_.size(), line_.size()}; }

  /// Puts what was added since `start` between the two, if it is within one paragraph.
  void enclose(Position start, std::string_view before, std::string_view after);

  [[nodiscard]] bool in_formula() const { return !closer_.empty(); }

  Blocks finish();

 private:
  std::size_t add_piece(std::string_view rest);
  std::size_t add_to_formula(std::string_view rest);
  std::size_t open_formula(std::string_view rest);
  [[nodiscard]] std::string with_inserts(std::string_view text, bool in_formula) const;

  const std::vector<Insert>& inserts_;
  Blocks blocks_;
  std::string line_, label_;
  std::string opener_, closer_, latex_;  ///< of the formula that is open
  std::string displayed_if_alone_;       ///< Moodle sets $$…$$ within a line that has anything else
};

}  // namespace misstep::importing
