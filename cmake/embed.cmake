# Writes a C++ source whose FUNCTION returns the text of each file under ROOT that matches PATTERNS, by its path.
list(TRANSFORM PATTERNS PREPEND "${ROOT}/")
file(GLOB_RECURSE files RELATIVE "${ROOT}" ${PATTERNS})
set(entries "")
foreach(file IN LISTS files)
  file(READ "${ROOT}/${file}" text)
  string(APPEND entries "    {\"${file}\", R\"misstep(${text})misstep\"},\n")
endforeach()
file(WRITE "${FUNCTION}_embedded.cpp" "#include <map>
#include <string_view>
namespace misstep {
const std::map<std::string_view, std::string_view>& ${FUNCTION}() {
  static const std::map<std::string_view, std::string_view> files{\n${entries}  };
  return files;
}
}
")
