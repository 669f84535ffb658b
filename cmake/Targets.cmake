function(mastermind_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wpedantic
                         -Wno-missing-field-initializers $<$<BOOL:${MASTERMIND_WERROR}>:-Werror>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 raises these on correct uses of std::string, std::optional and fmt.
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized
                           -Wno-stringop-overflow)
  endif()
endfunction()

# A front end's include path has what it links, which is the public headers and apps/, so it cannot
# include an internal header.
function(mastermind_front_end target)
  mastermind_warnings(${target})
  # A unity build compiles each folder as one unit, which parses the large headers once.
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

# Any other target includes internal headers by their path from the root.
function(mastermind_target target)
  mastermind_front_end(${target})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
endfunction()

# For code whose loops are short. g++ would turn some into string instructions, which are slow to
# start, and some selections into branches.
function(mastermind_short_loops target)
  target_compile_options(${target} PRIVATE
    "$<$<CXX_COMPILER_ID:GNU>:-fno-tree-loop-distribute-patterns;-fno-split-paths>")
endfunction()

# Adds sources of the current folder to a target, as one group of a unity build.
function(mastermind_sources target)
  get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  list(TRANSFORM ARGN PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ OUTPUT_VARIABLE sources)
  target_sources(${target} PRIVATE ${sources})
  set_source_files_properties(${sources} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${folder})
endfunction()

# As mastermind_sources(), for code that no long job spends its time in. With less optimization it
# compiles in half the time.
function(mastermind_cold_sources target)
  if(NOT TARGET ${target}_cold)
    add_library(${target}_cold OBJECT)
    mastermind_target(${target}_cold)
    foreach(property INCLUDE_DIRECTORIES COMPILE_DEFINITIONS)
      set_property(TARGET ${target}_cold APPEND PROPERTY ${property} $<TARGET_PROPERTY:${target},${property}>)
    endforeach()
    target_compile_options(${target}_cold PRIVATE $<$<CONFIG:Release>:-O1> $<$<CONFIG:Sanitize>:-O0>)
    mastermind_precompile(${target}_cold <fmt/format.h>)
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:${target}_cold>)
  endif()
  mastermind_sources(${target}_cold ${ARGN})
endfunction()

set(mastermind_standard_headers <algorithm> <atomic> <chrono> <filesystem> <fstream> <functional>
    <future> <map> <mutex> <random> <ranges> <set> <span> <sstream> <string> <thread> <vector>)

# Precompiles the standard headers, and these, in builds that compile file by file.
function(mastermind_precompile target)
  if(NOT CMAKE_UNITY_BUILD)
    target_precompile_headers(${target} PRIVATE ${mastermind_standard_headers} ${ARGN})
  endif()
endfunction()
