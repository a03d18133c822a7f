#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "grading/variants.hpp"
#include "store/library.hpp"
#include "working/marking.hpp"

/// A byte that picks a part of the project's bank, then an answer to it, and its working on further lines.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace misstep;
  static const std::vector<std::pair<Variant, std::size_t>> parts = [] {
    std::vector<std::pair<Variant, std::size_t>> all;
    const Bank bank(SOURCE_DIR);
    for (const std::string& id : bank.ids()) {
      const Variant variant = draw_variant(load_edition(bank.source(id, bank.listing()))->scheme, 0);
      for (std::size_t i = 0; i < variant.problem().parts.size(); ++i) all.emplace_back(variant, i);
    }
    return all;
  }();
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  if (size < 2 || !is_utf8(text.substr(1))) return 0;
  const auto& [variant, part] = parts[data[0] % parts.size()];
  const std::vector<std::string_view> lines = split(text.substr(1), '\n');
  grade_with_working(variant, variant.problem().parts[part], std::string(lines.at(0)),
                     {lines.begin() + 1, lines.end()});
  return 0;
}
