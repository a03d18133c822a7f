#pragma once

#include "io/secrets.hpp"
#include "library/access.hpp"

namespace misstep {

/// Stores a teacher's image under a name that has its prefix. Refuses what is no image, or is past a limit.
void keep_image(const Author& author, const std::string& name, std::string_view bytes);

/// Returns the images/NAME by which a text can show it.
std::string upload_image(const Author& author, const std::string& file_name, std::string_view bytes);

}  // namespace misstep
