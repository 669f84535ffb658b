#pragma once

#include <string>
#include <vector>

#include <mastermind/position.hpp>

namespace mastermind::api {

/// Reads a file of codes, one a line. `-` is standard input.
Codebook read_codebook(const Rules& rules, const std::string& path,
                       std::vector<std::string>& notes);

}  // namespace mastermind::api
