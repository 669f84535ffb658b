#pragma once

#include <gmock/gmock.h>

#include "tests/support/program.hpp"

namespace mastermind::testing {

using ::testing::HasSubstr;

/// A test whose scripts run in a folder of its own.
class InFolder : public ::testing::Test {
 protected:
  Outcome sh(const std::string& script) const {
    return shell("cd " + scratch.path("") + "\n" + script);
  }

  Scratch scratch;
};

}  // namespace mastermind::testing
