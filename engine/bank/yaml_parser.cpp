#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <set>
#include <sstream>

#include "bank/quoting.hpp"
#include "bank/yaml.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace misstep {
namespace {

using File = std::shared_ptr<const SourceFile>;

Yaml spot(const File& file, std::size_t offset) { return {.file = file, .offset = offset}; }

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
    spot(file_, mark.pos).fail(complaint("alias"));
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    Yaml scalar = start(Yaml::Scalar, mark, tag, anchor);
    if (file_->text[mark.pos] == '"') refuse_lost_command(*file_, mark.pos);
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
    if (anchor != YAML::NullAnchor) value.fail(complaint("anchor"));
    if (tag.size() > 1) value.fail(complaint("tag"));
    if (open_.size() >= max_yaml_depth)
      value.fail(complaint("deep-file", {{"most", std::to_string(max_yaml_depth)}}));
    return value;
  }

  void close() {
    Yaml finished = std::move(open_.back());
    open_.pop_back();
    std::set<std::string_view> seen;
    for (const Yaml& key : finished.keys) {
      if (seen.insert(key.scalar).second) continue;
      const int first = std::ranges::find(finished.keys, key.scalar, &Yaml::scalar)->place().line;
      key.fail(complaint("duplicate-key", {{"key", key.scalar}, {"line", std::to_string(first)}}));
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
    if (is_key && value.shape != Yaml::Scalar) value.fail(complaint("name-belongs"));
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
      spot(file, at).fail(complaint(c == '\t' ? "tab-indent" : "wide-indent"));
    }
    if (is_ascii(c) && c < ' ' && c != '\n' && c != '\t') spot(file, at).fail(complaint("control-character"));
    in_indent = c == '\n' || (in_indent && c == ' ');
  }
}

/// The parser stops where it can read no further, which may be lines after the author's slip.
Fault fault_for(const SourceFile& file, const YAML::ParserException& error) {
  const std::size_t stop = std::min<std::size_t>(std::max(error.mark.pos, 0), file.text.size());
  const auto mentions = [&](const char* words) { return error.msg.find(words) != std::string::npos; };
  const bool in_escape = mentions("escape") || mentions("hex");
  const bool in_brackets = mentions("flow") || mentions("unknown token");
  if (auto fault = misplaced_quote_before(file, stop)) return *fault;
  if (auto fault = in_brackets ? text_that_needs_quotes(file, stop) : std::nullopt) return *fault;
  const char* key = in_escape ? "bad-escape" : in_brackets ? "bad-brackets" : "bad-yaml";
  return {place_at(file, stop), complaint(key, {{"detail", error.msg}})};
}

}  // namespace

Yaml parse_yaml(SourceFile source) {
  if (source.text.size() > max_yaml_bytes) {
    throw BankError({{{source.name}, complaint("large-file", {{"most", std::to_string(max_yaml_bytes)}})}});
  }
  if (!is_utf8(source.text)) throw BankError({{{source.name}, complaint("not-utf8")}});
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
      second.root.fail(complaint("second-document"));
    }
    return std::move(first.root);
  } catch (const YAML::ParserException& error) {
    throw BankError({fault_for(*file, error)});
  }
}

}  // namespace misstep
