find_package(Boost REQUIRED)
find_package(fmt REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(writers REQUIRED IMPORTED_TARGET md4c-html xlsxwriter)
pkg_check_modules(readers REQUIRED IMPORTED_TARGET libzip pugixml)
pkg_check_modules(http REQUIRED IMPORTED_TARGET libmicrohttpd)
find_package(Threads REQUIRED)
find_path(KATEX_DIR katex.min.js PATHS /usr/share/javascript/katex REQUIRED)
find_library(CSV csv REQUIRED)
find_library(CCTZ cctz REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
find_library(ARB flint-arb REQUIRED)
find_library(FLINT flint REQUIRED)

# GCC 12 raises the last two falsely, inside std::string and std::optional.
set(warnings -Wall -Wextra -Wpedantic $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized>)

# A layer is a folder. It sees its own headers and those of the layers that it links, and no others:
# its include path is a directory that holds nothing but a link to the folder.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.cpp")
  add_library(${name} STATIC ${sources})
  set_target_properties(${name} PROPERTIES ${as_one_file} UNITY_BUILD_BATCH_SIZE 0)
  set(view "${CMAKE_CURRENT_BINARY_DIR}/include/${name}")
  file(MAKE_DIRECTORY "${view}")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/${name}" "${view}/${name}" SYMBOLIC)
  target_include_directories(${name} PUBLIC "${view}")
  target_compile_options(${name} PRIVATE ${warnings} $<$<BOOL:${MISSTEP_WERROR}>:-Werror>)
  target_link_libraries(${name} ${ARGN})
endfunction()

add_layer(base PUBLIC fmt::fmt PRIVATE yaml-cpp PkgConfig::utf8proc)
add_layer(math PUBLIC base ${ARB} ${FLINT} PRIVATE Boost::headers)
add_layer(answer PUBLIC math PRIVATE PkgConfig::utf8proc)
add_layer(bank PUBLIC answer PRIVATE yaml-cpp)
add_layer(grading PUBLIC bank)
add_layer(tutor PUBLIC grading)
add_layer(io PUBLIC base ${CCTZ} nlohmann_json::nlohmann_json PRIVATE PkgConfig::sodium)
add_layer(store PUBLIC tutor io PRIVATE SQLiteCpp SQLite::SQLite3 PkgConfig::sodium)
add_layer(report PUBLIC store PRIVATE PkgConfig::writers)
add_layer(people PUBLIC store PRIVATE PkgConfig::readers ${CSV})
add_layer(authoring PUBLIC report)
add_layer(study PUBLIC report people)
add_layer(teaching PUBLIC study authoring)
add_layer(web PUBLIC teaching PRIVATE PkgConfig::sodium PkgConfig::http Threads::Threads)
add_layer(cli PUBLIC web PRIVATE CLI11::CLI11)
set_property(SOURCE store/log.cpp cli/arguments.cpp APPEND PROPERTY COMPILE_DEFINITIONS MISSTEP_VERSION="${PROJECT_VERSION}")
set_property(SOURCE cli/options.cpp APPEND PROPERTY COMPILE_DEFINITIONS MISSTEP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_property(SOURCE web/assets.cpp APPEND PROPERTY COMPILE_DEFINITIONS KATEX_DIR="${KATEX_DIR}")

add_executable(misstep main.cpp)
target_link_libraries(misstep PRIVATE cli)

# The browser's code is checked against the types of what the routes really return.
add_executable(reply_types reply_types.cpp)
target_link_libraries(reply_types PRIVATE web)
add_custom_command(TARGET reply_types POST_BUILD COMMAND reply_types > "${PROJECT_BINARY_DIR}/replies.d.ts")

# Compiles the files under `root` that match the patterns into `layer`, as the map that `function` returns.
function(embed layer function root)
  list(TRANSFORM ARGN PREPEND "${root}/" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE "${root}" ${patterns})
  list(TRANSFORM names PREPEND "${root}/" OUTPUT_VARIABLE paths)
  add_custom_command(
    OUTPUT ${function}_embedded.cpp
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${root}" "-DFILES=${names}" -DFUNCTION=${function}
            -P "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
    DEPENDS ${paths} "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
    VERBATIM)
  target_sources(${layer} PRIVATE ${function}_embedded.cpp)
  set_property(SOURCE ${function}_embedded.cpp PROPERTY COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()

embed(base data_files "${PROJECT_SOURCE_DIR}/data" *.txt *.yaml *.json)
embed(web browser_files "${CMAKE_CURRENT_SOURCE_DIR}/web/browser" *.html *.css *.js *.svg)
