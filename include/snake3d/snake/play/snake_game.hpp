// Snake, as the shell plays it: what the next round will be, and every way to start one.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "snake3d/base/date.hpp"
#include "snake3d/snake/play/choice.hpp"
#include "snake3d/snake/play/gallery.hpp"
#include "snake3d/snake/play/round_screen.hpp"

namespace snake3d::snake {

/// What the command line asks of Snake.
struct Launch {
    base::Json options = base::Json::object();  ///< From the table in options.hpp.
    bool autopilot = false;
    std::optional<std::filesystem::path> replay;
    std::optional<std::filesystem::path> record;
    std::optional<int> journey;  ///< A level, or 0 for the map.
    std::optional<base::Date> daily;
};

class SnakeGame : public shell::Game {
public:
    SnakeGame(shell::Shell& shell, Launch launch);

    void load() override;
    void start() override;
    void start_first() override;
    std::vector<ui::MenuItem> cards() override;
    void add_menu_rows(ui::MenuPage& page) override;
    void open_help() override;
    void open(const std::filesystem::path& file) override;

    /// Each starts a round. The last two remember the choice; they throw, or tell the player, and
    /// change nothing, if no round can start from it.
    void play(std::shared_ptr<Contest> contest, Driver driver = Driver::people);
    void play_choice(const Choice& choice);
    void play_surprise();  ///< Unlike a choice, it is not saved.
    void play_plain();     ///< Forgets every saved option.
    void play_level(const std::string& source);

    void continue_round(const std::string& id);
    void watch(const Replay& replay);

    const Choice& choice() const { return choice_; }
    /// The choice, with its level read again if that has changed, and a seed.
    Setup next_setup();

    int skin() const;
    void wear(int skin);

    shell::Shell& shell() const { return shell_; }
    const Launch& launch() const { return launch_; }
    Gallery& gallery() { return gallery_; }

private:
    std::shared_ptr<Contest> contest_named(const std::string& name);
    void hand_over(Driver driver);
    void show(std::shared_ptr<Contest> contest, const Replay& so_far, Driver driver,
              const std::string& id);

    shell::Shell& shell_;
    Launch launch_;
    Gallery gallery_;
    Setup saved_;  // As in settings.json, with its level not yet read.
    Choice choice_;
    std::optional<Replay> opening_replay_;
    std::weak_ptr<RoundScreen> round_;
};

/// What the store needs to keep a round. `game` is where the replay ends.
save::SavedRound saved_round_of(const Replay& replay, const Game& game, std::string id);

}  // namespace snake3d::snake
