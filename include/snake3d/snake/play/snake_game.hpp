// Snake, as the shell plays it: what the next round will be, and every way to start one.
#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <optional>

#include "snake3d/snake/play/choice.hpp"
#include "snake3d/snake/play/round_screen.hpp"

namespace snake3d::snake {

/// What the command line asks of Snake.
struct Launch {
    base::Json options = base::Json::object();  ///< From the table in options.hpp.
    bool autopilot = false;
    std::optional<std::filesystem::path> replay;
    std::optional<std::filesystem::path> record;
};

class SnakeGame : public shell::Game {
public:
    SnakeGame(shell::Shell& shell, Launch launch);

    void load() override;
    void start() override;
    shell::GameOptions options() override;
    void add_menu_rows(ui::MenuPage& page) override;
    bool open(const std::filesystem::path& file) override;

    void new_round(Driver driver);
    void continue_round(const std::string& id);
    void watch(const Replay& replay);

    shell::Shell& shell() const { return shell_; }
    const Launch& launch() const { return launch_; }

    std::array<int, max_snakes> wins{};  ///< Of each snake, since this setup was chosen.

private:
    /// Throws, and changes nothing, if no round can start from it.
    void choose(const Choice& choice);
    void hand_over(Driver driver);
    void show(Replay so_far, Driver driver, const std::string& id);

    shell::Shell& shell_;
    Launch launch_;
    Setup saved_;  // As in settings.json, with its level not yet read.
    Choice next_;
    std::optional<Replay> opening_replay_;
    std::weak_ptr<RoundScreen> round_;
};

/// What the store needs to keep a round. `game` is where the replay ends.
save::SavedRound saved_round_of(const Replay& replay, const Game& game, std::string id);

}  // namespace snake3d::snake
