// What playing a round and watching one have in common: the board, its timeline, and rewinding.
#pragma once

#include <array>
#include <optional>

#include "snake3d/shell/game_screen.hpp"
#include "snake3d/snake/formats/replay.hpp"
#include "snake3d/snake/rules/round.hpp"
#include "snake3d/snake/view/snake_view.hpp"

namespace snake3d::snake {

class SnakeScreen : public shell::GameScreen {
public:
    void handle(shell::Change change) override;
    void advance(base::Duration elapsed) override;
    std::optional<base::Duration> idle_timeout() const override;
    base::Status status() const override { return round_.game().status(); }

    const Round& round() const { return round_; }
    const Setup& setup() const { return timeline_.setup(); }
    void set_pace(int cells_per_second) { round_.set_speed(cells_per_second); }

protected:
    /// Starts after `step` steps of the timeline.
    SnakeScreen(shell::Services& services, Timeline timeline, int step, int skin, bool counts_down);

    /// Chooses the next turns of the snakes that no person steers. Called at each new step.
    virtual void plan() = 0;

    bool act(const base::Action& meaning, const shell::InputEvent& input) override;
    void tick() override;
    void run() override;
    void pause() override;
    void show_round(const scene::Stage& stage, const ui::Canvas& canvas, ui::Hud& hud,
                    std::vector<Cell> planned_path = {}) const;

    bool is_rewinding() const { return rewinding_for_.has_value(); }
    /// Ends a rewind at the next cell's centre.
    void stop_rewinding();
    /// Goes to the centre of that step's cell.
    void go_to(int step);
    void show_recorded_turns();
    int pan_of(int snake) const;
    Look look() const { return preset(setup().mode).look; }
    /// The pace, and how to change it.
    void add_watching_hints(ui::Hud& hud, const std::string& label) const;

    Timeline timeline_;
    Round round_;
    int skin_;
    /// For each snake that a gamepad steered last, its seat.
    std::array<std::optional<int>, max_snakes> pads_;

private:
    scene::CameraTarget camera_target(scene::Viewpoint viewpoint, float aspect) const override;
    SnakeScene scene() const;
    /// The tune gains voices as the snake grows.
    int voices() const override {
        return std::min(base::max_voices, 2 + round_.game().meals() / 6);
    }
    void change_pace(int rungs);
    void rewind(base::Duration elapsed);
    std::int64_t place() const;
    int resting_step() const;

    std::optional<base::Duration> rewinding_for_;
};

}  // namespace snake3d::snake
