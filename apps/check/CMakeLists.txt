# It has no include path and no library, so it cannot come to share anything with the rest.
add_executable(mastermind-check main.cpp)
mastermind_warnings(mastermind-check)
target_compile_options(mastermind-check PRIVATE $<IF:$<CONFIG:Sanitize>,-O1,-O2>)
install(TARGETS mastermind-check)
# `&` between two tests keeps a branch out of the inner loops.
target_compile_options(mastermind-check PRIVATE $<$<CXX_COMPILER_ID:Clang,AppleClang>:-Wno-bitwise-instead-of-logical>)
