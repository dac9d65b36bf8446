// A round of Snake being played, by people or by the autopilot.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "snake3d/shell/standing.hpp"
#include "snake3d/snake/ai/pilot.hpp"
#include "snake3d/snake/play/contest.hpp"
#include "snake3d/snake/play/snake_screen.hpp"

namespace snake3d::snake {

class SnakeGame;

enum class Driver : std::uint8_t { people, autopilot };

class RoundScreen : public SnakeScreen {
public:
    /// Goes on from the end of `so_far`. `id` is that of a kept round, or else a new one.
    RoundScreen(SnakeGame& owner, std::shared_ptr<Contest> contest, const Replay& so_far,
                Driver driver, std::string id);

    bool press(const shell::InputEvent& input) override;
    void handle(shell::Change change) override;
    void advance(base::Duration elapsed) override;

    const std::shared_ptr<Contest>& contest() const { return contest_; }
    Driver driver() const { return driver_; }
    void hand_over(Driver driver);

    bool has_a_score_at_stake() const { return person_played_ && points() > 0 && !is_finished(); }

    /// Leaves the round to be continued, where that is worth it. Else it ends here.
    void keep();

    /// Relaxed counts only once it has been played with, so it can still be switched off before.
    bool is_assisted() const { return assisted_ || (is_relaxed() && !is_finished()); }

    /// Up to the step that is shown, even in the middle of a rewind.
    Replay replay() const;

private:
    static constexpr int counts = 3;
    static constexpr base::Duration count_length = std::chrono::milliseconds(500);

    bool act(const base::Action& meaning, const shell::InputEvent& input) override;
    void plan() override;
    void note_turns(const Turns& turns) override;
    void rewound() override;
    void pause() override;
    void play_again() override;
    bool is_watched() const override { return driver_ == Driver::autopilot; }
    SnakeScene scene() const override;
    void show(const scene::Stage& stage, const ui::Canvas& canvas, ui::Hud& hud) override;

    bool steer(const base::Action& meaning, const shell::InputEvent& input);
    bool recall();
    bool is_relaxed() const;
    int points() const;
    const save::SavedRound* offered_round() const;
    Help help() const;
    void follow_standing();
    bool count_down(base::Duration elapsed);

    // round_words.cpp
    void word_start(ui::Hud& hud) const;

    // round_saving.cpp
    save::SavedRound snapshot(save::Life life) const;
    void save_progress();
    void leave(save::Life life);
    void assist();

    SnakeGame& owner_;
    std::shared_ptr<Contest> contest_;
    Driver driver_;
    std::vector<ai::Pilot> pilots_;
    shell::Standing standing_;
    bool flew_before_steering_ = false;
    base::Duration countdown_{0};

    std::string id_;
    save::Life life_ = save::Life::live;
    bool assisted_;
    bool autopilot_played_;
    bool person_played_;
    int saved_steps_;
    int saved_at_ = 0;  // A tick.
};

}  // namespace snake3d::snake
