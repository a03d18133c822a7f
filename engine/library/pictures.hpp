#pragma once

#include "library/access.hpp"

namespace misstep {

/// Of what an image's name starts with, so that only those who have a problem's text can ask for its images.
inline constexpr std::size_t image_prefix_length = 17;

/// The same for the same bytes.
std::string image_prefix(std::string_view bytes);

/// Stores a teacher's image under a name that has its prefix. Refuses what is no image, or is past a limit.
void keep_image(const Author& author, const std::string& name, std::string_view bytes);

/// Returns the images/NAME by which a text can show it.
std::string upload_image(const Author& author, const std::string& file_name, std::string_view bytes);

}  // namespace misstep
