// A recorded round, being watched.
#pragma once

#include "snake3d/snake/play/screens/snake_screen.hpp"

namespace snake3d::snake {

class ReplayScreen : public SnakeScreen {
public:
    ReplayScreen(shell::Services& services, Timeline timeline, int skin)
        : SnakeScreen(services, std::move(timeline), 0, skin, false) {}

    bool press(const shell::InputEvent& input) override;
    bool point(const shell::PointerEvent& pointer) override;

private:
    bool act(const base::Action& meaning, const shell::InputEvent& input) override;
    void plan() override { show_recorded_turns(); }
    void play_again() override;
    bool is_finished() const override { return round_.game().steps() == timeline_.size(); }
    bool is_watched() const override { return true; }
    void show(const scene::Stage& stage, const ui::Canvas& canvas, ui::Hud& hud) override;

    /// The replay then goes on, or waits, as it did.
    void seek(int step);

    bool drags_timeline_ = false;
};

}  // namespace snake3d::snake
