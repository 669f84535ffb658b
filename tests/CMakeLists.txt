find_package(GTest REQUIRED)
include(GoogleTest)

# Test code gains nothing from optimization, and compiles several times faster without it.
add_compile_options(-O0)
# A precompiled header suits a library and a program only if neither has a flag for this.
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)

add_library(mastermind_test_support STATIC)
mastermind_target(mastermind_test_support)
target_link_libraries(mastermind_test_support PUBLIC mastermind_game GTest::gmock GTest::gtest)
target_compile_definitions(mastermind_test_support PUBLIC
  MASTERMIND_PROGRAM="$<TARGET_FILE:mastermind>" MASTERMIND_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Every test program reuses these, which repays them in a unity build too.
target_precompile_headers(mastermind_test_support PRIVATE ${mastermind_standard_headers}
  <fmt/format.h> <gmock/gmock.h> <nlohmann/json.hpp>)
add_subdirectory(support)

# Builds the sources of the current folder into FOLDER_tests. A test with "Slow" in its name is
# left out under the sanitizers.
function(mastermind_tests)
  get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  add_executable(${folder}_tests)
  mastermind_target(${folder}_tests)
  mastermind_sources(${folder}_tests ${ARGN})
  target_link_libraries(${folder}_tests PRIVATE mastermind_test_support GTest::gtest_main)
  target_precompile_headers(${folder}_tests REUSE_FROM mastermind_test_support)
  add_dependencies(${folder}_tests mastermind)
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       NO_PRETTY_VALUES PROPERTIES TIMEOUT 300)
endfunction()

# Other projects build these. This target only puts them where clang-tidy and editors look.
file(GLOB outside_sources ${PROJECT_SOURCE_DIR}/examples/*/*.cpp ${PROJECT_SOURCE_DIR}/fuzz/*.cpp
     threads/*.cpp)
add_library(mastermind_outside OBJECT EXCLUDE_FROM_ALL ${outside_sources})
mastermind_target(mastermind_outside)
target_link_libraries(mastermind_outside PRIVATE mastermind_analysis)

add_subdirectory(atlas)
add_subdirectory(certificate)
add_subdirectory(core)
add_subdirectory(exact)
add_subdirectory(heuristics)
add_subdirectory(limits)
add_subdirectory(puzzle)
add_subdirectory(strategy)
add_subdirectory(study)
add_subdirectory(kernel)
add_subdirectory(commands)
add_subdirectory(game)
