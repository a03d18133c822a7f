find_package(Boost REQUIRED COMPONENTS unit_test_framework)
find_package(SQLiteCpp REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp */*_test.cpp)
add_executable(misstep_tests ${sources})
set_target_properties(misstep_tests PROPERTIES ${as_one_file} UNITY_BUILD_BATCH_SIZE 10)
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(misstep_tests PRIVATE .)
target_link_libraries(misstep_tests PRIVATE web SQLiteCpp Boost::unit_test_framework)
target_compile_definitions(misstep_tests PRIVATE BOOST_TEST_DYN_LINK SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                 PROGRAM="$<TARGET_FILE:misstep>")
# The engine is what needs to be fast; the tests compile in half the time without optimisation.
# GCC takes the files of a unity build for headers, whose anonymous namespaces it warns of.
target_compile_options(misstep_tests PRIVATE -O0 $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
add_dependencies(misstep_tests misstep)

# Each file holds one suite, named as the file is.
list(FILTER sources INCLUDE REGEX "_test.cpp$")
foreach(source IN LISTS sources)
  cmake_path(GET source STEM suite)
  add_test(NAME ${suite} COMMAND misstep_tests --run_test=${suite} --report_level=short --color_output=no)
endforeach()

# With Clang and MISSTEP_SANITIZE=fuzzer-no-link,… these are libFuzzer programs.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.cpp)
foreach(source IN LISTS fuzzers)
  cmake_path(GET source STEM name)
  if(MISSTEP_SANITIZE MATCHES "fuzzer")
    add_executable(fuzz_${name} ${source})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT EXCLUDE_FROM_ALL ${source})
  endif()
  target_link_libraries(fuzz_${name} PRIVATE lti)
  target_compile_definitions(fuzz_${name} PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
endforeach()
