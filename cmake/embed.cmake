# Writes OUTPUT, a C++ source that holds each of FILES (paths under ROOT) as text.
set(entries "")
foreach(file IN LISTS FILES)
  file(READ "${ROOT}/${file}" text)
  string(APPEND entries "    {\"${file}\", R\"misstep(${text})misstep\"},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"math/data_files.hpp\"
const std::map<std::string_view, std::string_view>& misstep::data_files() {
  static const std::map<std::string_view, std::string_view> files{\n${entries}  };
  return files;
}
")
