#include "cli/batch.hpp"

#include <fstream>
#include <iostream>

#include "base/refusal.hpp"
#include "base/strings.hpp"
#include "cli/terminal.hpp"

namespace misstep {
namespace {

constexpr std::size_t max_lines_together = 64;

struct Line {
  std::size_t number;
  std::string text;  ///< one byte past the limit, if it was too long
};

class LineReader {
 public:
  explicit LineReader(std::istream& in) : in_(in) {}

  /// At least one line unless the input has ended, and as many more as need no waiting.
  std::vector<Line> next_group() {
    std::vector<Line> lines;
    while (in_.good() && lines.size() < max_lines_together &&
           (lines.empty() || in_.rdbuf()->in_avail() > 0)) {
      std::string_view text = next_line();
      if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
      if (!trim(text).empty()) lines.push_back({number_, std::string(text)});
    }
    return lines;
  }

 private:
  std::string_view next_line() {
    ++number_;
    in_.getline(buffer_.get(), max_line_bytes + 2);
    const auto length = static_cast<std::size_t>(in_.gcount()) - (in_.good() ? 1 : 0);
    if (in_.fail() && !in_.eof() && !in_.bad()) {
      in_.clear();
      in_.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
    }
    return {buffer_.get(), length};
  }

  std::istream& in_;
  std::unique_ptr<char[]> buffer_ =
      std::make_unique_for_overwrite<char[]>(max_line_bytes + 2);  // NOLINT(*-avoid-c-arrays)
  std::size_t number_ = 0;
};

struct BadLine {
  std::string error;
  std::size_t line;
  MISSTEP_FIELDS(error, line)
};

std::string answer_line(const Options& options, const LineAnswer& answer, const Line& line) {
  try {
    if (line.text.size() > max_line_bytes)
      throw Refusal(Refusal::TooLarge, "too-large", {{"most", std::to_string(max_line_bytes)}});
    const Json request = parse_object(line.text);
    return to_json(answer(Fields(request)));
  } catch (const Refusal& refusal) {
    if (refusal.cause == Refusal::Storage) throw;
    return to_json(BadLine{say(refusal.message, options.lang), line.number});
  } catch (const std::exception& error) {
    return to_json(BadLine{error.what(), line.number});
  }
}

}  // namespace

void run_batch(const Options& options, const LineAnswer& answer, Database* db) {
  std::ifstream file;
  if (options.batch != "-") file.open(options.batch, std::ios::binary);
  if (options.batch != "-" && (!file || std::filesystem::is_directory(options.batch)))
    throw Refusal(Refusal::BadInput, "file-unread", {{"file", options.batch}});
  LineReader reader(options.batch == "-" ? std::cin : file);
  ProgressLine progress;
  for (std::vector<Line> lines = reader.next_group(); !lines.empty(); lines = reader.next_group()) {
    std::string output;
    const auto answer_all = [&] {
      for (const Line& line : lines) output.append(answer_line(options, answer, line)).push_back('\n');
    };
    db != nullptr ? db->write(answer_all) : answer_all();
    if (!(std::cout << output << std::flush)) return;
    progress.show(lines.back().number);
  }
}

}  // namespace misstep
