// What each command does. Those that need no window return what to print, and read no settings.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "snake3d/cli/command_line.hpp"
#include "snake3d/shell/shell.hpp"

namespace snake3d::cli {

/// A shell with every game in it, ready to be opened.
std::unique_ptr<shell::Shell> make_shell(const Command& command, save::Store& store,
                                         std::ostream& log);

std::string check(const std::filesystem::path& file);

/// Shows its progress on stderr, if that is a terminal.
std::string autopilot(const Command& command);

std::string scores();

}  // namespace snake3d::cli
