# A project of its own, which compiles the parsers alone, with clang. scripts/fuzz builds and runs it.
cmake_minimum_required(VERSION 3.21)
project(mastermind_fuzz LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 20)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/../cmake)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(LibCSV REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)
find_package(ZLIB REQUIRED)

add_executable(mastermind_fuzz targets.cpp)
set_target_properties(mastermind_fuzz PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
get_filename_component(root .. ABSOLUTE)

# Adds the sources that match the patterns, as one unit.
function(fuzz_sources group)
  list(TRANSFORM ARGN PREPEND ${root}/)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  target_sources(mastermind_fuzz PRIVATE ${sources})
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
endfunction()

fuzz_sources(core core/rules/*.cpp core/notation/*.cpp analysis/puzzle/id.cpp fuzz/targets.cpp)
fuzz_sources(analysis analysis/strategy/*.cpp analysis/runtime/*.cpp
             analysis/atlas/csv.cpp analysis/atlas/entry.cpp
             analysis/checkpoint/ledger.cpp analysis/checkpoint/problem.cpp
             analysis/exact/bounds/memo.cpp)

set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(mastermind_fuzz PRIVATE -gline-tables-only ${sanitizers})
target_compile_definitions(mastermind_fuzz PRIVATE _GLIBCXX_ASSERTIONS)
target_link_options(mastermind_fuzz PRIVATE ${sanitizers})
target_include_directories(mastermind_fuzz PRIVATE
  ${root} ${root}/core/include ${root}/analysis/include)
target_link_libraries(mastermind_fuzz PRIVATE
  fmt::fmt ICU::uc LibCSV::LibCSV nlohmann_json::nlohmann_json TBB::tbb ZLIB::ZLIB)
