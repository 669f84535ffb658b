# Nothing here is hot, and its large headers compile much faster with less optimization.
add_compile_options($<$<CONFIG:Release>:-O1> $<$<CONFIG:Sanitize>:-O0>)

add_subdirectory(api)
add_subdirectory(check)
add_subdirectory(cli)
add_subdirectory(game)

add_executable(mastermind main.cpp)
mastermind_front_end(mastermind)
target_link_libraries(mastermind PRIVATE mastermind_game)
add_dependencies(mastermind mastermind-check)  # `certify` runs it.
install(TARGETS mastermind)

if(MASTERMIND_MPI)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI QUIET COMPONENTS CXX)
  if(MPI_FOUND)
    add_subdirectory(mpi)
  endif()
endif()

if(MASTERMIND_PYTHON)
  add_subdirectory(python)
endif()

if(NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(manual)
endif()
