# A project that uses the library, as yours would. It takes an installed copy:
#   cmake -S examples -B build/examples -DCMAKE_PREFIX_PATH=PREFIX
# or builds its own from a source folder:
#   cmake -S examples -B build/examples -DMASTERMIND_SOURCE="$PWD"
cmake_minimum_required(VERSION 3.21)
project(mastermind_examples LANGUAGES CXX)
enable_testing()

if(NOT MASTERMIND_SOURCE)
  find_package(mastermind REQUIRED)
else()
  include(FetchContent)
  FetchContent_Declare(mastermind SOURCE_DIR ${MASTERMIND_SOURCE})
  FetchContent_MakeAvailable(mastermind)
endif()

function(add_example name)
  add_executable(${name} ${name}/main.cpp)
  target_link_libraries(${name} PRIVATE mastermind::mastermind)
  add_test(NAME ${name} COMMAND ${name})
endfunction()

add_example(least_total)
add_example(custom_heuristic)
