#include "authoring/image_check.hpp"

#include "base/strings.hpp"

namespace misstep {
namespace {

void check_images_in(const Yaml& value, const Bank& bank, std::vector<Fault>& faults) {
  constexpr std::string_view folder = "images/";
  for (const Yaml& item : value.items) check_images_in(item, bank, faults);
  const std::string_view text = value.scalar;
  for (std::size_t at = text.find("!["); at != std::string_view::npos; at = text.find("![", at + 1)) {
    const std::size_t middle = text.find("](", at);
    const std::size_t end = text.find_first_of(" )", middle);
    if (end == std::string_view::npos) break;
    const Place place = value.place({static_cast<int>(at), static_cast<int>(end)});
    const std::string_view address = text.substr(middle + 2, end - middle - 2);
    if (trim(text.substr(at + 2, middle - at - 2)).empty())
      faults.emplace_back(place, complaint("image-without-words"), true);
    // A table may choose among images, by a blank in the name.
    if (!contains(address, '{') &&
        !(address.starts_with(folder) && bank.image(address.substr(folder.size()))))
      faults.emplace_back(place, complaint("no-image", {{"name", std::string(address)}}), true);
  }
}

}  // namespace

void check_images(const SourceFile& file, const Bank& bank, std::vector<Fault>& faults) {
  check_images_in(parse_yaml(file), bank, faults);
}

}  // namespace misstep
