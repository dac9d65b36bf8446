// Snake, as the shell plays it: what the next round will be, and every way to start one.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "snake3d/base/time.hpp"
#include "snake3d/snake/play/choice.hpp"
#include "snake3d/snake/play/pages/gallery.hpp"
#include "snake3d/snake/play/screens/round_screen.hpp"

namespace snake3d::snake {

/// What the command line asks of Snake.
struct Launch {
    OptionValues options;
    bool autopilot = false;
    std::optional<std::filesystem::path> replay;
    std::optional<std::filesystem::path> record;
    std::optional<int> journey;  ///< A level, or 0 for the map.
    std::optional<base::Date> daily;
};

class SnakeGame : public shell::GameModule {
public:
    SnakeGame(shell::Services& services, Launch launch);

    void load() override;
    void start() override;
    void start_first() override;
    std::vector<ui::MenuItem> cards() override;
    void add_menu_rows(ui::MenuPage& page) override;
    void open_help() override;
    void open(const std::filesystem::path& file) override;

    /// Each starts a round. The last two remember the choice; they throw, or tell the player, and
    /// change nothing, if no round can start from it.
    void play(std::unique_ptr<Contest> contest, Driver driver = Driver::people);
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

    shell::Services& services() const { return services_; }
    const save::Progress& progress() const { return services_.store.progress(); }
    const Launch& launch() const { return launch_; }
    Gallery& gallery() { return gallery_; }

private:
    std::unique_ptr<Contest> opening_contest();
    std::unique_ptr<Contest> restore_contest(const save::SavedRound& round, const Setup& setup);
    void save_options(const OptionValues& values);
    void recover_records(const Contest& contest);
    void hand_over(Driver driver);
    void show(std::unique_ptr<Contest> contest, const Replay& so_far, Driver driver,
              const std::string& id);

    shell::Services& services_;
    Launch launch_;
    Gallery gallery_;
    Setup saved_;       // As in settings.json, with its level not yet read.
    std::string skin_;  // Its name, even if it has not been earned.
    Choice choice_;
    std::optional<Replay> opening_replay_;
    std::weak_ptr<RoundScreen> round_;
};

shell::GameInfo about();

}  // namespace snake3d::snake
