// From a player's choices and files to rounds. Failures are exceptions that name the file.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <variant>

#include "snake3d/snake/formats/replay.hpp"

namespace snake3d::snake {

using LevelOrReplay = std::variant<Level, Replay>;

/// Tells the two apart by their content.
LevelOrReplay load_file(const std::filesystem::path& file);

/// `report` is as for `read_replay_reporting`.
Replay load_replay(
    const std::filesystem::path& file,
    const std::function<void(int, int)>& report = [](int, int) {});

/// Looks only at the start, so that a huge file is refused as a level without being read.
bool is_replay_file(const std::filesystem::path& file);

/// Without reading the level. It never fails: a file's name will do.
std::string title_of(const std::string& name_or_file);

/// A built-in maze's name, or a file. A level with no title takes its file's name.
Level load_level(const std::string& name_or_file);

/// Whether there is a built-in maze or a file of that name.
bool is_level_there(const std::string& name_or_file);

}  // namespace snake3d::snake
