// Snake as the session sees it: a round, its record, and whoever is choosing the turns.
#pragma once

#include <cstdint>
#include <vector>

#include "snake3d/app/play.hpp"
#include "snake3d/base/time.hpp"
#include "snake3d/snake/ai/pilot.hpp"
#include "snake3d/snake/formats/replay.hpp"
#include "snake3d/snake/rules/round.hpp"
#include "snake3d/snake/view/snake_view.hpp"

namespace snake3d::app {

/// Who steers the players' snakes.
enum class Driver : std::uint8_t { people, autopilot, replay };

/// What an arrow means just now.
struct Steering {
    bool left_right = false;  ///< Left and right turn the snake, whichever way it heads.
    int quarter_turns = 0;    ///< Of the camera, clockwise.
};

class SnakePlay {
public:
    /// A replay is watched from its start; any other driver plays on from the timeline's end.
    SnakePlay(snake::Timeline timeline, Driver driver, bool assisted = false);

    bool takes(base::Action action) const;
    base::Cues tick(const base::Input& input, Trace& trace);
    base::Status status() const { return round_.game().status(); }
    save::TableKey table() const { return table_; }
    std::string opening() const;
    scene::CameraTarget shot(double now, scene::Viewpoint viewpoint, float aspect) const;
    void draw(const scene::Stage& stage, const ui::Canvas& canvas, Phase phase) const;
    void describe(ui::Hud& hud, const KeyNames& names, Phase phase) const;

    /// Acts at once, not at the next tick, so that the very next frame shows it.
    base::Cues steer(base::Press press, Steering steering);

    void set_driver(Driver driver);
    void set_relaxed(bool relaxed);
    void mark_assisted() { assisted_ = true; }

    /// Only for a round that is being watched. A change goes one rung up or down a ladder.
    void set_pace(int cells_per_second) { round_.set_speed(cells_per_second); }
    void change_pace(int rungs);

    /// Winds back by `elapsed`, the faster the longer it has been `held`. Once let go, it carries
    /// on to the next cell's centre and returns false.
    bool rewind(base::Duration elapsed, base::Duration held, bool let_go);

    /// Ends a rewind at the next cell's centre, from where the round goes on afresh.
    void settle();

    /// `share` runs from 0 at a replay's start to 1 at its end.
    void seek(double share);
    void skip(int direction);

    Driver driver() const { return driver_; }

    /// Relaxed counts only once it has been played with, so it can still be switched off before.
    bool assisted() const { return assisted_ || (relaxed_ && !finished()); }

    /// The round is over, or an unfinished replay has run out.
    bool finished() const;

    /// The most time that one frame may play, so that a hard-pressed autopilot slows down.
    base::Duration longest_frame() const;

    /// The centre of the first snake's head cell, in the scene.
    glm::vec3 head_place() const;

    const snake::Round& round() const { return round_; }
    const snake::Setup& setup() const { return timeline_.setup(); }

    /// Up to the step that is shown, even in the middle of a rewind.
    snake::Replay replay() const;

private:
    std::int64_t place() const;
    int resting_step() const;
    void plan();
    void go_to(int step, int progress);
    void show_recorded_turns();

    snake::Timeline timeline_;
    snake::Round round_;
    save::TableKey table_;
    Driver driver_;
    bool assisted_;
    bool relaxed_ = false;
    std::vector<ai::Pilot> pilots_;
};

static_assert(Play<SnakePlay>);

}  // namespace snake3d::app
