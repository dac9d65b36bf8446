// The commands that need no window. Each returns what to print, and reads no settings.
#pragma once

#include <filesystem>
#include <string>

#include "snake3d/app/launch.hpp"

namespace snake3d::cli {

std::string check(const std::filesystem::path& file);

/// Shows its progress on stderr, if that is a terminal.
std::string autopilot(const app::Launch& launch, int games);

std::string scores();

}  // namespace snake3d::cli
