// From a player's choices and files to rounds. Failures are exceptions that name the file.
#pragma once

#include <filesystem>
#include <string>
#include <variant>

#include "snake3d/save/scores.hpp"
#include "snake3d/save/settings.hpp"
#include "snake3d/snake/formats/replay.hpp"

namespace snake3d::app {

using LevelOrReplay = std::variant<snake::Level, snake::Replay>;

/// Tells the two apart by their content.
LevelOrReplay load_file(const std::filesystem::path& file);

snake::Replay load_replay(const std::filesystem::path& file);

/// A built-in maze's name, or a file. A level with no title takes its file's name.
snake::Level load_level(const std::string& name_or_file);

/// Throws std::invalid_argument if the choices do not go together.
snake::Setup setup_of(const save::GameChoice& choice, base::Seed seed);

/// The score table on which such a round competes.
save::TableKey table_of(const snake::Setup& setup);

}  // namespace snake3d::app
