#include "importing/pictures.hpp"

#include <fmt/format.h>
#include <libxml/uri.h>

#include "bank/bank.hpp"
#include "importing/skip.hpp"
#include "io/secrets.hpp"

namespace misstep::importing {
namespace {

std::string percent_decoded(const std::string& text) {
  std::string decoded(text.size() + 1, '\0');
  xmlURIUnescapeString(text.c_str(), 0, decoded.data());
  decoded.resize(decoded.find('\0'));
  return decoded;
}

/// By its first bytes: files that were pasted in have no name to go by.
std::string ending_for(std::string_view bytes) {
  for (const auto& [start, ending] :
       {std::pair{"\x89PNG", ".png"}, {"\xFF\xD8", ".jpg"}, {"GIF8", ".gif"}, {"RIFF", ".webp"}}) {
    if (bytes.starts_with(start)) return ending;
  }
  return bytes.substr(0, 2000).find("<svg") != std::string_view::npos ? ".svg" : "";
}

}  // namespace

std::optional<std::string> as_web_link(std::string_view address) {
  if (const std::string start = lower(address.substr(0, 8));
      !start.starts_with("http://") && start != "https://")
    return std::nullopt;
  std::string link;
  for (const char c : address) {
    const bool is_safe = is_letter(c) || is_digit(c) || contains(std::string_view("-._~:/?#@!&+,;=%"), c);
    link += is_safe ? std::string{c} : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return link;
}

std::optional<std::string> equation_in(Element image) {
  if (const pugi::xml_attribute latex = image.attribute("data-equation-content")) return latex.value();
  constexpr std::string_view folder = "/equation_images/";
  const std::string address = image.attribute("src").value();
  const std::size_t at = address.find(folder);
  if (at == std::string::npos) return std::nullopt;
  if (const pugi::xml_attribute latex = image.attribute("title")) return latex.value();
  // Canvas encodes it twice.
  return percent_decoded(percent_decoded(address.substr(0, address.find('?')).substr(at + folder.size())));
}

std::string keep_picture(const std::string& address, const FindFile& find, Sketch& sketch) {
  const bool is_pasted = address.starts_with("data:");
  const std::string path = is_pasted ? "data:" : percent_decoded(address.substr(0, address.find('?')));
  const std::optional<std::string> bytes =
      is_pasted ? from_base64(address.substr(address.find(',') + 1)) : find(path);
  const Message::Values named{{"name", path.substr(path.rfind('/') + 1)}};
  if (!bytes) throw Skip("image-missing", named);
  const std::string ending = ending_for(*bytes);
  if (ending.empty() || bytes->size() > max_image_bytes) throw Skip("image-unfit", named);
  std::string name = image_prefix(*bytes) + "image" + ending;
  sketch.images[name] = *bytes;
  return name;
}

}  // namespace misstep::importing
