#pragma once

#include <functional>

#include "bank/bank.hpp"

namespace misstep {

/// Whether there is an image that a text can name as images/NAME.
using HasImage = std::function<bool(const std::string& name)>;

/// Adds a warning for each image that is missing, or has no words for those who cannot see it.
void check_images(const SourceFile& file, const HasImage& has_image, std::vector<Fault>& faults);

/// The NAME of each images/NAME, up to its first blank if it has one, which then ends it as "{". A file that
/// is no YAML names none.
std::vector<std::string> images_named_in(const ProblemSource& source);

}  // namespace misstep
