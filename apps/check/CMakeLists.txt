# It has no include path and no library, so it cannot come to share anything with the rest.
add_executable(mastermind-check main.cpp)
mastermind_warnings(mastermind-check)
target_compile_options(mastermind-check PRIVATE $<IF:$<CONFIG:Sanitize>,-O1,-O2>)
install(TARGETS mastermind-check)
