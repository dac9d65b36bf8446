// Which game is on, under which settings: everything that a key or a menu item can ask for.
#pragma once

#include <functional>
#include <optional>

#include "snake3d/app/launch.hpp"
#include "snake3d/app/notices.hpp"
#include "snake3d/app/scorekeeper.hpp"

namespace snake3d::app {

class Arcade {
public:
    /// Throws if a file named on the command line cannot be used.
    Arcade(Launch launch, save::Store& store);
    Arcade(const Arcade&) = delete;
    Arcade& operator=(const Arcade&) = delete;

    /// Call once the window takes keys.
    void open();

    // Those that return bool leave a notice, and all else as it was, when they fail.
    bool choose(const save::GameChoice& choice);
    void new_round(Driver driver);
    void play_again();
    void resume_kept_round();
    void watch(const snake::Replay& replay);
    bool watch(const save::Score& score);
    void stop_watching();
    bool open_file(const std::filesystem::path& file);
    void hand_over(Driver driver);
    void rewind();
    void quit();

    base::Cues advance(base::Duration elapsed, std::bitset<base::action_count> held);

    /// Changes the settings in force and the saved ones alike.
    void change(const std::function<void(save::Settings&)>& edit);

    const save::Settings& settings() const { return settings_; }
    Session& session() { return replay_ ? *replay_ : *round_; }
    const Session& session() const { return replay_ ? *replay_ : *round_; }
    const Scorekeeper& scorekeeper() const { return scorekeeper_; }
    save::Store& store() { return store_; }
    Notices& notices() { return notices_; }
    const Notices& notices() const { return notices_; }
    bool has_quit() const { return has_quit_; }

private:
    void settle_opening_choice();
    AnyPlay fresh_play(Driver driver) const;
    void begin(AnyPlay play);
    void apply_relaxed();
    void assist();

    template <class Attempt>
    bool try_to(Attempt attempt);

    Launch launch_;
    save::Store& store_;
    save::Settings settings_;
    save::GameChoice offered_;  // Differs from the saved choice only by the options.
    Trace trace_;
    Scorekeeper scorekeeper_;
    Notices notices_;
    snake::Setup setup_;  // Of the next round of Snake.
    std::optional<snake::Replay> opening_replay_;
    std::optional<Session> round_;   // Missing only while a replay from the command line plays.
    std::optional<Session> replay_;  // Watched in front of the round.
    bool has_quit_ = false;
};

}  // namespace snake3d::app
