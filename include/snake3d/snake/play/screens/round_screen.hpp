// A round of Snake being played, by people or by the autopilot.
#pragma once

#include "snake3d/shell/personal_best.hpp"
#include "snake3d/snake/ai/pilot.hpp"
#include "snake3d/snake/play/screens/attempt.hpp"
#include "snake3d/snake/play/screens/snake_screen.hpp"

namespace snake3d::snake {

class SnakeGame;

enum class Driver : std::uint8_t { people, autopilot };

class RoundScreen : public SnakeScreen {
public:
    /// Goes on from the end of `start`. `id` is that of a kept round, or else a new one.
    RoundScreen(SnakeGame& owner, std::unique_ptr<Contest> contest, const Replay& start,
                Driver driver, std::string id);

    bool press(const shell::InputEvent& input) override;
    void handle(shell::Change change) override;
    void advance(base::Duration elapsed) override;

    Driver driver() const { return driver_; }
    void hand_over(Driver driver);
    std::unique_ptr<Contest> next_contest() const { return contest_->next(round_.game()); }
    /// The daily or a level of the Journey, as opposed to free play.
    bool is_set_challenge() const { return !contest_->record().empty(); }
    bool has_progress() const { return attempt_.has_progress(so_far()); }
    /// Leaves the round to be continued, where that is worth it. Else it ends here.
    void keep();
    /// Relaxed counts only once it has been played with, so it can still be switched off before.
    bool is_assisted() const {
        return attempt_.assistance() != Assistance::none || (is_relaxed() && !is_finished());
    }

private:
    bool act(const base::Action& meaning, const shell::InputEvent& input) override;
    void plan() override;
    void play_again() override;
    bool is_watched() const override { return driver_ == Driver::autopilot; }
    void show(const scene::Stage& stage, const ui::Canvas& canvas, ui::Hud& hud) override;

    bool steer(const base::Action& meaning, const shell::InputEvent& input);
    bool recall();
    void follow_best();
    void close(save::RoundStatus status);
    void word_start(ui::Hud& hud) const;
    const save::SavedRound* offered_round() const;
    bool is_relaxed() const;
    RoundSoFar so_far() const { return {timeline_, round_.game(), *contest_}; }

    SnakeGame& owner_;
    std::unique_ptr<Contest> contest_;
    Driver driver_;
    Attempt attempt_;
    std::vector<ai::Pilot> pilots_;
    shell::PersonalBest best_;
    bool flew_before_steering_ = false;
    int saved_at_ = 0;  // A tick.
};

}  // namespace snake3d::snake
