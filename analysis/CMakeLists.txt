add_library(mastermind_analysis STATIC)
add_library(mastermind::mastermind ALIAS mastermind_analysis)
mastermind_target(mastermind_analysis)
target_include_directories(mastermind_analysis PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(mastermind_analysis PUBLIC mastermind_core PRIVATE fmt::fmt SQLite::SQLite3 TBB::tbb)

add_subdirectory(runtime)

add_subdirectory(advice)
add_subdirectory(atlas)
add_subdirectory(certificate)
add_subdirectory(checkpoint)
add_subdirectory(exact)
add_subdirectory(fit)
add_subdirectory(heuristics)
add_subdirectory(puzzle)
add_subdirectory(strategy)
