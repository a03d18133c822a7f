#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <set>
#include <sstream>

#include "bank/yaml.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace misstep {
namespace {

using File = std::shared_ptr<const SourceFile>;

constexpr const char* use_single_quotes =
    "inside double quotes a backslash is an escape: use 'single quotes'";

Yaml spot(const File& file, std::size_t offset) { return {.file = file, .offset = offset}; }

/// "\frac" in double quotes is a form feed and "rac". Only a "\n" that starts no LaTeX command is meant.
void refuse_lost_backslash(const File& file, std::size_t quote) {
  const std::string_view text = file->text;
  for (std::size_t at = quote + 1; at + 2 < text.size() && text[at] != '"'; ++at) {
    if (text[at] != '\\') continue;
    std::size_t end = ++at;
    while (end < text.size() && is_letter(text[end])) ++end;
    const std::string_view word = text.substr(at, end - at);
    const bool escape = word.empty() || contains(std::string_view("uUx"), word[0]) ||
                        (word[0] == 'n' && word != "nu" && word != "nabla" && word != "ne" && word != "neq");
    if (!escape)
      spot(file, at - 1).fail(fmt::format("\"\\{}\" loses its backslash", word), use_single_quotes);
  }
}

class TreeBuilder : public YAML::EventHandler {
 public:
  explicit TreeBuilder(File file) : root(spot(file, 0)), file_(std::move(file)) {}

  Yaml root;

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override {
    // An empty value is marked at whatever follows it, so its key is the better place to show.
    const bool is_value = !open_.empty() && open_.back().keys.size() > open_.back().items.size();
    add(spot(file_, is_value ? open_.back().keys.back().offset : mark.pos));
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override {
    spot(file_, mark.pos)
        .fail("aliases are not supported", "write the value out, or quote text that starts with *");
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    Yaml scalar = start(Yaml::Scalar, mark, tag, anchor);
    if (file_->text[mark.pos] == '"') refuse_lost_backslash(file_, mark.pos);
    scalar.scalar = trim(value);
    add(std::move(scalar));
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open_.push_back(start(Yaml::List, mark, tag, anchor));
  }

  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open_.push_back(start(Yaml::Map, mark, tag, anchor));
  }

  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  Yaml start(Yaml::Shape shape, const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor) {
    Yaml value = spot(file_, mark.pos);
    value.shape = shape;
    if (anchor != YAML::NullAnchor)
      value.fail("anchors and aliases are not supported", "write the value out wherever it is needed");
    if (tag.size() > 1) value.fail("tags are not supported", "quote text that starts with !");
    if (open_.size() >= max_yaml_depth)
      value.fail(fmt::format("the file nests more than {} deep", max_yaml_depth),
                 "check the brackets and the indentation");
    return value;
  }

  void close() {
    Yaml finished = std::move(open_.back());
    open_.pop_back();
    std::set<std::string_view> seen;
    for (const Yaml& key : finished.keys) {
      if (seen.insert(key.scalar).second) continue;
      const int first = std::ranges::find(finished.keys, key.scalar, &Yaml::scalar)->place().line;
      key.fail(fmt::format("duplicate key \"{}\"; it is already on line {}", key.scalar, first),
               "remove or rename one of them");
    }
    add(std::move(finished));
  }

  void add(Yaml value) {
    if (open_.empty()) {
      root = std::move(value);
      return;
    }
    Yaml& parent = open_.back();
    const bool is_key = parent.shape == Yaml::Map && parent.keys.size() == parent.items.size();
    if (is_key && value.shape != Yaml::Scalar)
      value.fail("a name belongs here", "put text that starts with {{ or [ in quotes");
    (is_key ? parent.keys : parent.items).push_back(std::move(value));
  }

  File file_;
  std::vector<Yaml> open_;
};

void refuse_odd_characters(const File& file) {
  const std::string_view text = file->text;
  bool in_indent = true;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    const bool blank_line = c == '\t' && in_indent && trim(text.substr(at, text.find('\n', at) - at)).empty();
    if (in_indent && ((c == '\t' && !blank_line) || text.substr(at).starts_with("\u00A0") ||
                      text.substr(at).starts_with("\u3000"))) {
      spot(file, at).fail(c == '\t' ? "this line is indented with a tab"
                                    : "this line is indented with a wide or no-break space",
                          "indent with plain spaces");
    }
    if (is_ascii(c) && c < ' ' && c != '\n' && c != '\t')
      spot(file, at).fail("there is a control character here", "delete it");
    in_indent = c == '\n' || (in_indent && c == ' ');
  }
}

std::string repair_for(const YAML::ParserException& error) {
  if (error.msg.find("escape") != std::string::npos || error.msg.find("hex") != std::string::npos)
    return use_single_quotes;
  if (error.msg.find("flow") != std::string::npos || error.msg.find("unknown token") != std::string::npos) {
    return "close each bracket; inside {…} and […], put quotes around text that has ? , : or braces";
  }
  return "check the indentation, and put quotes around text that has \": \" or starts with a sign";
}

}  // namespace

Yaml parse_yaml(SourceFile source) {
  if (source.text.size() > max_yaml_bytes) {
    throw BankError({{{source.name},
                      fmt::format("the file is larger than {} bytes", max_yaml_bytes),
                      "split it into several problems"}});
  }
  if (!is_utf8(source.text))
    throw BankError({{{source.name}, "the file is not UTF-8", "save it with the encoding UTF-8"}});
  // Offsets must count the same bytes for yaml-cpp as for us, and it skips a BOM without counting.
  if (source.text.starts_with("\uFEFF")) source.text.erase(0, 3);
  if (contains(source.text, '\n')) std::erase(source.text, '\r');
  std::ranges::replace(source.text, '\r', '\n');
  source.text = composed(source.text);
  const File file = std::make_shared<const SourceFile>(std::move(source));
  refuse_odd_characters(file);
  std::istringstream stream(file->text);
  try {
    YAML::Parser parser(stream);
    TreeBuilder first(file);
    TreeBuilder second(file);
    parser.HandleNextDocument(first);
    if (parser.HandleNextDocument(second) && second.root.shape != Yaml::Null) {
      second.root.fail("a second document starts here",
                       "keep one problem or rubric in a file, and start each top-level key at the margin");
    }
    return std::move(first.root);
  } catch (const YAML::ParserException& error) {
    spot(file, std::max(error.mark.pos, 0)).fail("this is not valid YAML: " + error.msg, repair_for(error));
  }
}

}  // namespace misstep
