#include "authoring/katex.hpp"

#include <duktape.h>

#include <map>
#include <memory>
#include <mutex>

#include "base/strings.hpp"
#include "io/files.hpp"

namespace misstep {
namespace {

/// What KaTeX expects of a browser, and Duktape lacks.
constexpr const char* browser_script = R"js(
  var self = this;
  Object.defineProperty(Array.prototype, "fill", { value: function (item) {
    for (var i = 0; i < this.length; ++i) this[i] = item;
    return this;
  } });)js";

/// The options are those of rich.jsx. KaTeX ends a message with the place, which is returned apart.
constexpr const char* parse_script = R"js(
  function errorIn(latex, displayMode) {
    try {
      katex.__parse(latex, { displayMode: displayMode, strict: false });
    } catch (error) {
      if (error.name !== "ParseError") return;
      var message = error.message.replace(/^KaTeX parse error: | at (position \d+|end of input): [^]*$/g, "");
      return [message, error.position || 0];
    }
  })js";

std::size_t byte_of_character(std::string_view text, std::size_t character) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (starts_character(text[at]) && character-- == 0) return at;
  }
  return text.size();
}

class Katex {
 public:
  Katex() {
    run(browser_script);
    run(read_bytes(std::filesystem::path(KATEX_DIR) / "katex.min.js"));
    run(read_bytes(std::filesystem::path(KATEX_DIR) / "contrib/mhchem.js"));
    run(parse_script);
  }

  std::optional<LatexError> error_in(const std::string& latex, bool displayed) {
    duk_context* js = heap_.get();
    duk_set_top(js, 0);
    duk_get_global_string(js, "errorIn");
    duk_push_lstring(js, latex.data(), latex.size());
    duk_push_boolean(js, displayed ? 1 : 0);
    if (duk_pcall(js, 2) != DUK_EXEC_SUCCESS) return LatexError{duk_safe_to_string(js, -1)};
    if (duk_is_array(js, 0) == 0) return std::nullopt;
    duk_get_prop_index(js, 0, 0);
    duk_get_prop_index(js, 0, 1);
    return LatexError{duk_safe_to_string(js, 1), byte_of_character(latex, duk_get_uint(js, 2))};
  }

 private:
  void run(const std::string& script) {
    if (duk_peval_lstring(heap_.get(), script.data(), script.size()) != 0)
      throw std::runtime_error(std::string("KaTeX does not start: ") + duk_safe_to_string(heap_.get(), -1));
  }

  std::unique_ptr<duk_context, decltype(&duk_destroy_heap)> heap_{duk_create_heap_default(),
                                                                  duk_destroy_heap};
};

}  // namespace

std::optional<LatexError> latex_error(const std::string& latex, bool displayed) {
  constexpr std::size_t most_remembered = 10'000;
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  static Katex katex;
  static std::map<std::pair<std::string, bool>, std::optional<LatexError>> known;
  if (const auto found = known.find({latex, displayed}); found != known.end()) return found->second;
  if (known.size() >= most_remembered) known.clear();
  return known[{latex, displayed}] = katex.error_in(latex, displayed);
}

}  // namespace misstep
