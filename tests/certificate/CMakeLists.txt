mastermind_tests(certify_test.cpp checker_test.cpp evidence_test.cpp plan_test.cpp)

# One program holds every planted fault, and the variable MUTANT switches one on.
file(GLOB checker_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/apps/check/*pp)
add_custom_command(
  OUTPUT mutant/main.cpp
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/mutate ${CMAKE_CURRENT_SOURCE_DIR}/mutations.txt mutant
          ${checker_sources}
  DEPENDS mutate mutations.txt ${checker_sources})
add_executable(mutant-check EXCLUDE_FROM_ALL mutant/main.cpp)
target_compile_options(mutant-check PRIVATE -O1 -w -fno-sanitize=all)
set_target_properties(mutant-check PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
if(NOT CMAKE_BUILD_TYPE STREQUAL Sanitize)  # Only a slow test runs it.
  add_dependencies(certificate_tests mutant-check)
endif()
