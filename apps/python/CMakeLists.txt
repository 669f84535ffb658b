# Python loads it with ctypes, so it needs none of Python's headers and suits every version.
add_library(mastermind_bridge MODULE bridge.cpp)
mastermind_front_end(mastermind_bridge)
target_link_libraries(mastermind_bridge PRIVATE mastermind_cli)
add_dependencies(mastermind_bridge mastermind-check)
set_target_properties(mastermind_bridge PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
