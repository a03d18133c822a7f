#pragma once

#include "report/json.hpp"
#include "report/record.hpp"

namespace misstep {

struct ExportedFile {
  std::string name;
  std::string type;
  std::string bytes;
};

/// `format` is xlsx, canvas, moodle, log or log-xlsx. Throws NotFound for any other.
ExportedFile export_class(Database& db, Library& library, const Class& group, const std::string& format,
                          Lang lang);

/// All that is kept about one student, but for the hash of their password.
Json export_student(Database& db, const Class& group, const Student& student);

}  // namespace misstep
