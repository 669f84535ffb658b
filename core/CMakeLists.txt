add_library(mastermind_core STATIC)
mastermind_target(mastermind_core)
target_compile_features(mastermind_core PUBLIC cxx_std_20)
target_include_directories(mastermind_core PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(mastermind_core PRIVATE fmt::fmt ICU::uc LibCSV::LibCSV
  $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

add_subdirectory(rules)
add_subdirectory(notation)
add_subdirectory(kernel)
