#pragma once

#include "base/progress.hpp"
#include "importing/conversion.hpp"

namespace misstep::importing {

/// Adds the questions to a bank's folder, which it makes if need be. No file is written until all are
/// converted, and none that is there is changed but chapters.yaml, which gains their categories.
ImportReport import_into_folder(const Sources& sources, const std::filesystem::path& bank, Lang lang,
                                const OnProgress& progress);

}  // namespace misstep::importing
