#include "authoring/image_check.hpp"

#include "base/strings.hpp"

namespace misstep {
namespace {

constexpr std::string_view folder = "images/";

struct ImageUse {
  Place place;
  std::string words, address;
};

void add_uses(const Yaml& value, std::vector<ImageUse>& uses) {
  for (const Yaml& item : value.items) add_uses(item, uses);
  const std::string& text = value.scalar;
  for (std::size_t at = text.find("!["); at != std::string::npos; at = text.find("![", at + 1)) {
    const std::size_t middle = text.find("](", at);
    const std::size_t end = text.find_first_of(" )", middle);
    if (end == std::string::npos) break;
    uses.push_back({value.place({static_cast<int>(at), static_cast<int>(end)}),
                    text.substr(at + 2, middle - at - 2), text.substr(middle + 2, end - middle - 2)});
    at = end;
  }
}

std::vector<ImageUse> uses_in(const SourceFile& file) {
  std::vector<ImageUse> uses;
  add_uses(parse_yaml(file), uses);
  return uses;
}

}  // namespace

void check_images(const SourceFile& file, const HasImage& has_image, std::vector<Fault>& faults) {
  for (const auto& [place, words, address] : uses_in(file)) {
    if (trim(words).empty()) faults.emplace_back(place, complaint("image-without-words"), true);
    // A table may choose among images, by a blank in the name.
    if (!contains(address, '{') && !(address.starts_with(folder) && has_image(address.substr(folder.size()))))
      faults.emplace_back(place, complaint("no-image", {{"name", address}}), true);
  }
}

std::vector<std::string> images_named_in(const ProblemSource& source) {
  std::vector<ImageUse> uses;
  try {
    for (const SourceFile* file : {&source.problem, &source.rubric}) add_uses(parse_yaml(*file), uses);
  } catch (const BankError&) {
    uses.clear();
  }
  std::vector<std::string> names;
  for (const ImageUse& use : uses) {
    const std::string known =
        use.address.substr(0, contains(use.address, '{') ? use.address.find('{') + 1 : std::string::npos);
    if (known.starts_with(folder)) names.push_back(known.substr(folder.size()));
  }
  return names;
}

}  // namespace misstep
