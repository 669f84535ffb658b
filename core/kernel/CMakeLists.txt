mastermind_sources(mastermind_core dispatch.cpp multisets.cpp planes.cpp)

function(mastermind_kernel name)
  add_library(mastermind_kernel_${name} OBJECT kernels.cpp)
  mastermind_target(mastermind_kernel_${name})
  mastermind_short_loops(mastermind_kernel_${name})
  # g++ 12 can give two arrays of a loop one place on the stack while both are in use.
  target_compile_options(mastermind_kernel_${name} PRIVATE
    $<$<CXX_COMPILER_ID:GNU>:-fstack-reuse=none>)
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
  # As of Ice Lake and Zen 4. Without their byte shuffles and bit counts it is no faster than AVX2.
  mastermind_kernel(avx512 ${level} -mavx512vl -mavx512bw -mavx512dq -mavx512vbmi -mavx512vbmi2
                    -mavx512bitalg -mavx512vpopcntdq -mbmi -mbmi2
                    -mavx512cd -mavx512ifma)  # xsimd 14 wants these two with the others.
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 raises this on its own intrinsics.
    target_compile_options(mastermind_kernel_avx512 PRIVATE -Wno-uninitialized)
  endif()
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
  mastermind_kernel(neon ${level})
endif()
