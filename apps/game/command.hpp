#pragma once

#include "cli/command.hpp"

namespace mastermind::cli {

Command play_command();

}  // namespace mastermind::cli
