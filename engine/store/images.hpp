#pragma once

#include "store/context.hpp"

namespace misstep {

/// The bytes of the image that a text names as images/NAME: a teacher's, or the bank's.
std::optional<std::string> image_named(const Context& context, const std::string& name);

/// The names of the teachers' images that start so.
std::vector<std::string> images_starting(Database& db, const std::string& start);

void add_image(Database& db, const std::string& name, Id owner, std::string_view bytes);
std::size_t image_bytes_of(Database& db, Id owner);

}  // namespace misstep
