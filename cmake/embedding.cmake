# The files that are compiled into the program: data/, and the pages as esbuild bundles them.

# Compiles the files under ROOT that match PATTERNS into `layer`, as the map that `function` returns. The patterns
# are matched during the build, whenever DEPENDS changes, since a bundle's chunks are named after their contents.
function(embed layer function)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" ROOT "PATTERNS;DEPENDS")
  set(script "${PROJECT_SOURCE_DIR}/cmake/embed.cmake")
  add_custom_command(
    OUTPUT ${function}_embedded.cpp
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${arg_ROOT}" "-DPATTERNS=${arg_PATTERNS}" -DFUNCTION=${function} -P "${script}"
    DEPENDS ${arg_DEPENDS} "${script}"
    VERBATIM)
  target_sources(${layer} PRIVATE ${function}_embedded.cpp)
  set_property(SOURCE ${function}_embedded.cpp PROPERTY COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()

set(data "${PROJECT_SOURCE_DIR}/data")
file(GLOB_RECURSE data_sources CONFIGURE_DEPENDS "${data}/*.txt" "${data}/*.yaml" "${data}/*.json")
embed(base data_files ROOT "${data}" PATTERNS *.txt *.yaml *.json DEPENDS ${data_sources})

# Each build folder has npm packages of its own, so that a build leaves the tests' packages alone.
find_program(NPM npm REQUIRED)
set(browser "${PROJECT_BINARY_DIR}/browser")
set(manifests "${PROJECT_SOURCE_DIR}/package.json" "${PROJECT_SOURCE_DIR}/package-lock.json")
file(MAKE_DIRECTORY "${browser}")
add_custom_command(
  OUTPUT "${browser}/node_modules/.package-lock.json"
  COMMAND "${CMAKE_COMMAND}" -E copy ${manifests} .
  COMMAND "${NPM}" ci --omit=dev --ignore-scripts --prefer-offline --no-audit --no-fund --loglevel=error
  DEPENDS ${manifests}
  WORKING_DIRECTORY "${browser}"
  COMMENT "Installing what the pages need"
  VERBATIM)

# The aliases make esbuild look for packages in the working directory, and not beside the sources.
set(pages "${PROJECT_SOURCE_DIR}/engine/web/browser")
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS "${pages}/*")
set(entry_points index.html icon.svg app.jsx doorway.js base.css student/student.css teacher/teacher.css editor/editor.css)
list(TRANSFORM entry_points PREPEND "${pages}/")
foreach(package preact uqr yaml codemirror)
  list(APPEND aliases --alias:${package}=${package})
  list(APPEND copy_licences COMMAND "${CMAKE_COMMAND}" -E copy node_modules/${package}/LICENSE bundle/${package}-licence.txt)
endforeach()
foreach(package lang-yaml lint)
  list(APPEND aliases --alias:@codemirror/${package}=@codemirror/${package})
endforeach()
add_custom_command(
  OUTPUT "${browser}/bundle/app.js"
  COMMAND "${CMAKE_COMMAND}" -E rm -rf bundle
  COMMAND node_modules/.bin/esbuild ${entry_points} --outdir=bundle --bundle --splitting --minify --format=esm
          --target=es2022 ${aliases} --loader:.html=copy --loader:.svg=copy
          --log-level=warning
          "--banner:js=/*! Uses Preact, uqr, yaml and CodeMirror: see /preact-licence.txt, and likewise for each */"
  ${copy_licences}
  DEPENDS ${page_sources} "${PROJECT_SOURCE_DIR}/tsconfig.json" "${browser}/node_modules/.package-lock.json"
  WORKING_DIRECTORY "${browser}"
  COMMENT "Bundling the pages"
  VERBATIM)
embed(web browser_files ROOT "${browser}/bundle" PATTERNS * DEPENDS "${browser}/bundle/app.js")
