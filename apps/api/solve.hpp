#pragma once

#include <mastermind/certify.hpp>
#include <mastermind/solve.hpp>

#include "api/files.hpp"

namespace mastermind::api {

using SolveFunction =
    std::function<Solution(const Position&, const SolveOptions&, const Resources&)>;

struct SolveRequest {
  Position position;
  SolveOptions options;
  std::optional<StrategyOutput> output;
  std::optional<std::string> certificate;   ///< The file for it.
  SolveFunction solve = mastermind::solve;  ///< A cluster brings its own.
};

struct SolveAnswer : Answer {
  SolveOptions options;
  Solution solution;
  double reserved = 0;  ///< The seconds of the time limit that were kept for writing the output.
};

SolveAnswer run(const SolveRequest& request, const Context& context);
Document to_json(const SolveAnswer& answer);

struct CertifyRequest {
  Position position;
  CertifyOptions options;
};

struct CertifyAnswer : Answer {
  CertifyOptions options;
  Certification result;
};

CertifyAnswer run(const CertifyRequest& request, const Context& context);
Document to_json(const CertifyAnswer& answer);

}  // namespace mastermind::api
