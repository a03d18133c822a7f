#include "authoring/starter.hpp"

#include "base/data_files.hpp"
#include "base/refusal.hpp"
#include "base/unicode.hpp"
#include "io/fields.hpp"
#include "io/files.hpp"

namespace misstep {

namespace fs = std::filesystem;

std::vector<fs::path> start_problem(const fs::path& bank, const std::string& name,
                                    const std::optional<std::pair<std::string, std::string>>& texts) {
  constexpr std::size_t max_id_characters = 100;
  const auto fits = [](char c) {
    return is_letter(c) || is_digit(c) || c == '-' || c == '_' || !is_ascii(c);
  };
  const std::string id = composed(trim(name));
  if (id.empty() || !is_utf8(id) || count_characters(id) > max_id_characters ||
      !std::ranges::all_of(id, fits) || id == "misconceptions")
    refuse_field("problem", "letters, digits and \"-\", and not \"misconceptions\"");
  const std::vector<fs::path> files{bank / "problems" / (id + ".yaml"), bank / "rubrics" / (id + ".yaml")};
  for (const fs::path& file : files) {
    if (fs::exists(file) || fs::exists(fs::path(file).replace_extension(".yml")))
      throw Refusal(Refusal::NotNow, "file-exists", {{"file", file.string()}});
  }
  // The problem comes last, so that none is ever there without its rubric.
  for (const std::string kind : {"rubric", "problem"}) {
    fs::create_directories(bank / (kind + 's'));
    const std::string_view starter = data_files().at("starter/" + kind + ".yaml");
    // A starter's first line names its schema.
    write_bytes(bank / (kind + 's') / (id + ".yaml"),
                texts ? std::string(starter.substr(0, starter.find('\n') + 1)) +
                            (kind == "problem" ? texts->first : texts->second)
                      : std::string(starter));
    const std::string schema = "schemas/" + kind + ".json";
    fs::create_directories(bank / "data" / "schemas");
    if (!fs::exists(bank / "data" / schema)) write_bytes(bank / "data" / schema, data_files().at(schema));
  }
  return files;
}

}  // namespace misstep
