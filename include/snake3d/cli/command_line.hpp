// The words typed after `snake3d`, checked and turned into a command.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "snake3d/snake/play/snake_game.hpp"

namespace snake3d::cli {

struct Command {
    enum class Kind : std::uint8_t { play, check, autopilot, scores, print };

    Kind kind = Kind::play;
    shell::Launch launch;
    snake::Launch snake;
    std::filesystem::path file;  ///< To check.
    int games = 0;               ///< For the autopilot.
    std::string text;            ///< To print: the help or the version.
};

/// `words` are UTF-8, without the program's name. Throws std::invalid_argument if they are wrong.
Command parse(std::vector<std::string> words);

}  // namespace snake3d::cli
