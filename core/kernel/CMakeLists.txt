mastermind_sources(mastermind_core dispatch.cpp multisets.cpp planes.cpp)

function(mastermind_kernel name)
  add_library(mastermind_kernel_${name} OBJECT kernels.cpp)
  mastermind_target(mastermind_kernel_${name})
  target_include_directories(mastermind_kernel_${name} PRIVATE ../include)
  target_compile_definitions(mastermind_kernel_${name} PRIVATE
    MASTERMIND_KERNEL_${name} MASTERMIND_KERNELS=${name}_kernels)
  target_compile_options(mastermind_kernel_${name} PRIVATE ${ARGN})
  target_link_libraries(mastermind_kernel_${name} PRIVATE xsimd)
  target_sources(mastermind_core PRIVATE $<TARGET_OBJECTS:mastermind_kernel_${name}>)
endfunction()

# Vector kernels are optimized in every build type. Inlining is what keeps xsimd's functions from
# being shared between instruction sets.
# With the sanitizers, unrolling them would take minutes to compile.
set(level $<IF:$<CONFIG:Sanitize>,-O1,-O3>)
mastermind_kernel(scalar)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
  mastermind_kernel(sse4 ${level} -msse4.1)
  mastermind_kernel(avx2 ${level} -mavx2)
  # A block has 32 lanes, so this has vectors as wide as AVX2, with more registers and operations.
  mastermind_kernel(avx512 ${level} -mavx512vl -mavx512bw -mavx512dq -mavx512cd
                    -mprefer-vector-width=256)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
  mastermind_kernel(neon ${level})
endif()
