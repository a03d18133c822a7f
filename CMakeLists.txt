cmake_minimum_required(VERSION 3.25)
project(misstep VERSION 2.0.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2")

option(MISSTEP_WERROR "Treat the engine's compiler warnings as errors" "$ENV{MISSTEP_WERROR}")
set(MISSTEP_SANITIZE "" CACHE STRING "Sanitizers for every target, such as address,undefined")
if(MISSTEP_SANITIZE)
  add_compile_options(-fsanitize=${MISSTEP_SANITIZE} -fno-sanitize-recover=all -g1 -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${MISSTEP_SANITIZE})
  add_compile_definitions(MISSTEP_SANITIZED)
endif()

# Several files are compiled as one: most of a build, and of clang-tidy, is the same headers again.
set(as_one_file UNITY_BUILD ON UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE}")
endif()

add_subdirectory(engine)

include(cmake/packaging.cmake)

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
