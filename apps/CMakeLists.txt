find_package(CLI11 REQUIRED)

# Nothing here is hot, and its large headers compile much faster with less optimization.
add_compile_options($<$<CONFIG:Release>:-O1> $<$<CONFIG:Sanitize>:-O0>)

# Everything but main(), so that tests and other front ends can link to it.
add_library(mastermind_apps STATIC)
mastermind_target(mastermind_apps)
target_compile_definitions(mastermind_apps PUBLIC MASTERMIND_VERSION="${PROJECT_VERSION}")
target_link_libraries(mastermind_apps
  PUBLIC mastermind_analysis fmt::fmt nlohmann_json::nlohmann_json PRIVATE CLI11::CLI11)
mastermind_precompile(mastermind_apps <fmt/format.h> <nlohmann/json.hpp>)

add_subdirectory(check)
add_subdirectory(cli)
add_subdirectory(commands)
add_subdirectory(game)

add_executable(mastermind main.cpp)
mastermind_target(mastermind)
target_link_libraries(mastermind PRIVATE mastermind_apps)
add_dependencies(mastermind mastermind-check)  # `certify` runs it.
install(TARGETS mastermind)

if(MASTERMIND_MPI)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI QUIET COMPONENTS CXX)
  if(MPI_FOUND)
    add_subdirectory(mpi)
  endif()
endif()

if(NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(manual)
endif()
