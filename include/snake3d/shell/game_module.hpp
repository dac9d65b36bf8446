// What a game gives the shell, besides its screens. Each lasts as long as the program.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "snake3d/base/action.hpp"
#include "snake3d/save/scores.hpp"
#include "snake3d/ui/menu.hpp"

namespace snake3d::shell {

struct HelpRow {
    Message label;
    std::vector<base::Action> actions;
    Message note;
};

struct GameInfo {
    /// The name of one of its score tables, in parts: the game, the board, and the rest.
    std::vector<std::string> heading_of(const save::TableId& table) const {
        std::vector<std::string> parts{tr(title)};
        if (describe != nullptr) describe(table, parts);
        return parts;
    }

    std::string name;  ///< In files, and on the command line.
    Message title;
    Message note;
    std::vector<base::Action> actions;  ///< Its own.
    std::vector<HelpRow> help;
    ui::Drawing picture;  ///< For its card.
    void (*describe)(const save::TableId&, std::vector<std::string>& parts) = nullptr;
};

class GameModule {
public:
    explicit GameModule(GameInfo about) : info(std::move(about)) {}
    virtual ~GameModule() = default;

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

struct Games {
    /// The default one. Its cards head the menu, and the other games share one card.
    GameModule& main() const { return *all.front(); }

    std::vector<std::unique_ptr<GameModule>> all;
    GameModule* current = nullptr;
};

}  // namespace snake3d::shell
