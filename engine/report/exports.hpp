#pragma once

#include "io/files.hpp"
#include "report/record.hpp"

namespace misstep {

struct ExportedFile {
  std::string name;
  std::string type;
  std::shared_ptr<const ScratchFile> bytes = std::make_shared<const ScratchFile>();
};

/// `format` is xlsx, canvas, moodle, log or log-xlsx. Throws NotFound for any other.
ExportedFile export_class(const Context& context, const Class& group, const std::string& format, Lang lang);

}  // namespace misstep
