#include "snake3d/app/snake_play.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "snake3d/app/files.hpp"
#include "snake3d/app/trace_fields.hpp"
#include "snake3d/snake/ai/rival.hpp"
#include "snake3d/snake/view/board_space.hpp"

namespace snake3d::app {
namespace {

using base::Action;
using snake::Round;

constexpr std::array paces{1, 2, 4, 7, 12, 20, 35, 60, 120, 250, 500, snake::max_speed};
constexpr int most_steps_in_a_frame = 40;

bool is_second_players(Action action) {
    return action >= Action::second_up && action <= Action::second_left;
}

std::int64_t place_of(int step, int progress) {
    return std::int64_t{step} * Round::step_length + progress;
}

/// The progress at which a head is at its cell's centre. The first step sets off from there.
int centre_of_step(int step) {
    return step == 0 ? 0 : Round::step_length / 2;
}

}  // namespace

SnakePlay::SnakePlay(snake::Timeline timeline, Driver driver, bool assisted)
    : timeline_(std::move(timeline)),
      round_(timeline_.game_at(0)),
      table_(table_of(setup())),
      driver_(driver),
      assisted_(assisted) {
    if (driver != Driver::replay && timeline_.size() > 0) {
        go_to(timeline_.size(), centre_of_step(timeline_.size()));
    }
    set_driver(driver);
}

bool SnakePlay::takes(Action action) const {
    return driver_ == Driver::people &&
           (action <= Action::left || (is_second_players(action) && setup().players > 1));
}

base::Cues SnakePlay::tick(const base::Input& /*input*/, Trace& trace) {
    base::Cues cues;
    assisted_ = assisted();
    round_.tick();
    while (!finished() && round_.step_is_due()) {
        if (driver_ != Driver::replay) timeline_.push(round_.next_turns());
        for (const snake::Event& event : round_.step()) {
            constexpr std::array sounds{base::Sound::eat, base::Sound::crash, base::Sound::win};
            const auto kind = static_cast<std::size_t>(event.kind);
            if (kind < sounds.size()) cues.push_back({sounds[kind]});
        }
        if (!round_.game().over() || status().result == base::Result::won) {
            trace.write("step", [&] {
                return step_fields(round_.ticks(), fields_of(round_.state()), status());
            });
        }
        plan();
    }
    return cues;
}

std::string SnakePlay::opening() const {
    return opening_fields(base::GameKind::snake, setup().seed, setup().size,
                          fields_of(round_.state()));
}

scene::CameraTarget SnakePlay::shot(double now, scene::Viewpoint viewpoint, float aspect) const {
    return snake::camera_target({round_, preset(setup().mode).look}, now, viewpoint, aspect);
}

void SnakePlay::draw(const scene::Stage& stage, const ui::Canvas& canvas, Phase phase) const {
    std::vector<snake::Cell> path;
    if (driver_ == Driver::autopilot && phase != Phase::rewinding && !finished()) {
        path = pilots_.front().planned_path();
    }
    const bool waiting = phase == Phase::ready || phase == Phase::paused;
    snake::draw_snake(stage, canvas, {round_, preset(setup().mode).look, path, waiting});
}

base::Cues SnakePlay::steer(base::Press press, Steering steering) {
    const bool second = is_second_players(press.action);
    const int player = second ? 1 : press.player;
    const auto arrow = static_cast<snake::Heading>(
        static_cast<int>(press.action) - static_cast<int>(second ? Action::second_up : Action::up));
    // Turning left or right is what that arrow would ask of a snake that heads up.
    const auto turn = turn_between(snake::Heading::up, arrow);
    const bool turned = steering.left_right
                            ? turn && round_.steer(player, *turn)
                            : round_.steer(player, rotated(arrow, steering.quarter_turns));
    if (!turned) return {};
    return {{base::Sound::turn}};
}

void SnakePlay::set_driver(Driver driver) {
    driver_ = driver;
    assisted_ = assisted_ || driver == Driver::autopilot;
    pilots_.assign(driver == Driver::autopilot ? setup().players : 0, {});
    if (driver == Driver::people) {
        round_.reset_speed();
        for (int i = 0; i < setup().players; ++i) round_.plan(i, snake::Turn::none);
    }
    plan();
}

void SnakePlay::set_relaxed(bool relaxed) {
    relaxed_ = relaxed && driver_ == Driver::people && setup().snake_count() == 1;
    round_.set_relaxed(relaxed_);
}

void SnakePlay::change_pace(int rungs) {
    const double now = round_.pace() / 4.0;
    const auto* rung = rungs > 0 ? std::upper_bound(paces.begin(), paces.end() - 1, now)
                                 : std::lower_bound(paces.begin() + 1, paces.end(), now) - 1;
    set_pace(*rung);
}

bool SnakePlay::rewind(base::Duration elapsed, base::Duration held, bool let_go) {
    const double haste = std::min(2 + 2 * base::seconds(held), 12.0);
    const double pace = std::max(round_.pace(), 12) * haste;
    const auto travel = 1 + std::llround(pace * base::ticks_per_second * base::seconds(elapsed));
    const std::int64_t to = std::max<std::int64_t>(place() - travel, 0);
    if (let_go && to <= place_of(resting_step(), centre_of_step(resting_step()))) return false;
    go_to(static_cast<int>(to / Round::step_length), static_cast<int>(to % Round::step_length));
    show_recorded_turns();
    return true;
}

void SnakePlay::settle() {
    const int step = resting_step();
    go_to(step, centre_of_step(step));
    if (driver_ != Driver::replay) timeline_.truncate(step);
    plan();
}

void SnakePlay::seek(double share) {
    const int step = static_cast<int>(std::lround(std::clamp(share, 0.0, 1.0) * timeline_.size()));
    go_to(step, centre_of_step(step));
    plan();
}

void SnakePlay::skip(int direction) {
    const double length = std::max(timeline_.size(), 1);
    seek((round_.game().steps() + direction * std::max(length / 20, 1.0)) / length);
}

bool SnakePlay::finished() const {
    return round_.game().over() ||
           (driver_ == Driver::replay && round_.game().steps() == timeline_.size());
}

glm::vec3 SnakePlay::head_place() const {
    const snake::State& state = round_.state();
    return snake::transform_of(*state.board, {state.snakes.front().head().cell}).at;
}

base::Duration SnakePlay::longest_frame() const {
    return base::tick_length * (most_steps_in_a_frame * Round::step_length / round_.pace());
}

snake::Replay SnakePlay::replay() const {
    snake::Replay replay{timeline_, status(), assisted()};
    replay.timeline.truncate(round_.game().steps());
    return replay;
}

/// How far the round has come, in units of progress.
std::int64_t SnakePlay::place() const {
    const int progress = round_.game().over() ? 0 : std::min(round_.progress(), Round::step_length);
    return place_of(round_.game().steps(), progress);
}

/// The step whose centre a rewind comes to next.
int SnakePlay::resting_step() const {
    const int step = round_.game().steps();
    return place() > place_of(step, centre_of_step(step)) ? step : std::max(step - 1, 0);
}

/// The computer chooses as soon as a step is made, so that its heads are seen turning in time.
void SnakePlay::plan() {
    if (finished()) return;
    if (driver_ == Driver::replay) {
        show_recorded_turns();
        return;
    }
    const snake::State& state = round_.state();
    for (int i = 0; i < state.snake_count(); ++i) {
        if (state.snakes[i].crash) continue;
        if (i >= setup().players) {
            round_.plan(i, ai::rival_turn(state, i, setup().strength));
        } else if (driver_ == Driver::autopilot) {
            round_.plan(i, pilots_[i].choose(state, i));
        }
    }
}

void SnakePlay::go_to(int step, int progress) {
    round_.jump_to(timeline_.game_at(step), progress);
}

void SnakePlay::show_recorded_turns() {
    const int step = round_.game().steps();
    if (step == timeline_.size()) return;
    for (int i = 0; i < setup().snake_count(); ++i) round_.plan(i, timeline_.turns_at(step)[i]);
}

}  // namespace snake3d::app
