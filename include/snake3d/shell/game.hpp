// What a game gives the shell, besides its screens. Each lasts as long as the program.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "snake3d/base/action.hpp"
#include "snake3d/ui/menu.hpp"

namespace snake3d::shell {

struct HelpRow {
    std::string label;
    std::vector<base::Action> actions;
    std::string note;
};

struct GameInfo {
    std::string name;  ///< In files, and on the command line.
    std::string title;
    std::string note;
    std::vector<base::Action> actions;  ///< Its own.
    std::vector<HelpRow> help;
    ui::Drawing picture;  ///< For its card.
};

class Game {
public:
    explicit Game(GameInfo about) : info(std::move(about)) {}
    virtual ~Game() = default;

    /// Reads its options, before the window opens. Throws if the command line's cannot be used.
    virtual void load() {}

    /// Shows a new round, in place of all that is on screen.
    virtual void start() = 0;

    /// The same as the program starts, when the command line has its say.
    virtual void start_first() = 0;

    // Only the main game is asked for the rest.

    /// The ways into it.
    virtual std::vector<ui::MenuItem> cards() { return {}; }
    /// Adds rows to the main menu, whichever game is on.
    virtual void add_menu_rows(ui::MenuPage& /*page*/) {}
    virtual void open_help() {}
    /// Throws, naming the file, if it cannot use it.
    virtual void open(const std::filesystem::path& /*file*/) {}

    const GameInfo info;
};

}  // namespace snake3d::shell
