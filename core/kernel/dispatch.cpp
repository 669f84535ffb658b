#include <algorithm>
#include <array>

#include <mastermind/error.hpp>
#include <mastermind/kernel.hpp>

#include "core/kernel/planes.hpp"

namespace mastermind {
namespace {

constexpr std::array<std::string_view, 6> kernel_names{"auto", "scalar", "sse4",
                                                       "avx2", "neon",   "avx512"};

}  // namespace

std::vector<Kernel> available_kernels() {
  std::vector<Kernel> kernels{Kernel::Scalar};
#if defined(__x86_64__)
  // Not xsimd's detection: version 8 picks AVX2 even where the system has it switched off.
  if (__builtin_cpu_supports("sse4.1")) kernels.push_back(Kernel::Sse4);
  if (__builtin_cpu_supports("avx2")) kernels.push_back(Kernel::Avx2);
  if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw") &&
      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vbmi") &&
      __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512bitalg") &&
      __builtin_cpu_supports("avx512vpopcntdq") && __builtin_cpu_supports("avx512cd") &&
      __builtin_cpu_supports("avx512ifma") && __builtin_cpu_supports("bmi") &&
      __builtin_cpu_supports("bmi2"))
    kernels.push_back(Kernel::Avx512);
#elif defined(__aarch64__)
  kernels.push_back(Kernel::Neon);
#endif
  return kernels;
}

Kernel resolve(Kernel kernel) {
  const std::vector<Kernel> kernels = available_kernels();
  if (kernel == Kernel::Auto) return kernels.back();
  if (std::ranges::find(kernels, kernel) != kernels.end()) return kernel;
  std::string message = "this processor cannot run the " + to_string(kernel) + " kernel; use auto";
  for (const Kernel other : kernels) message += " or " + to_string(other);
  throw Error(message);
}

const kernel::Kernels& kernel::kernels_for(Kernel kernel) {
  [[maybe_unused]] const Kernel chosen = resolve(kernel);
#if defined(__x86_64__)
  if (chosen == Kernel::Avx2) return avx2_kernels;
  if (chosen == Kernel::Avx512) return avx512_kernels;
  if (chosen == Kernel::Sse4) return sse4_kernels;
#elif defined(__aarch64__)
  if (chosen == Kernel::Neon) return neon_kernels;
#endif
  return scalar_kernels;
}

Kernel parse_kernel(std::string_view text) {
  const auto* const found = std::ranges::find(kernel_names, text);
  if (found == kernel_names.end()) {
    throw Error(quote(text) + " is not a kernel; use auto, scalar, sse4, avx2, avx512 or neon");
  }
  return static_cast<Kernel>(found - kernel_names.begin());
}

std::string to_string(Kernel kernel) {
  return std::string(kernel_names.at(static_cast<std::size_t>(kernel)));
}

}  // namespace mastermind
