#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mastermind {

/// The instruction set that scores codes in bulk. No result depends on it.
enum class Kernel { Auto, Scalar, Sse4, Avx2, Neon, Avx512 };

/// The kernels that this build can run on this processor, slowest first.
std::vector<Kernel> available_kernels();

/// The fastest kernel for Auto, else the one given. Throws Error if it cannot run here.
Kernel resolve(Kernel kernel);

Kernel parse_kernel(std::string_view text);
std::string to_string(Kernel kernel);

}  // namespace mastermind
