#include "snake3d/snake/play/screens/snake_screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "snake3d/snake/play/actions.hpp"
#include "snake3d/snake/play/screens/attempt.hpp"
#include "snake3d/snake/view/board/board_space.hpp"
#include "snake3d/snake/view/creature/skins.hpp"
#include "sounds.hpp"
#include "trace_fields.hpp"
#include "words.hpp"

namespace snake3d::snake {
namespace {

using namespace std::chrono_literals;
using base::Duration;
using shell::Phase;

constexpr std::array paces{1, 2, 4, 7, 12, 20, 35, 60, 120, 250, 500, max_speed};
constexpr int most_steps_in_a_frame = 40;

/// The progress at which a head is at its cell's centre. The first step sets off from there.
int centre_of_step(int step) {
    return step == 0 ? 0 : Round::step_length / 2;
}

std::int64_t place_of(int step, int progress) {
    return std::int64_t{step} * Round::step_length + progress;
}

shell::RoundInfo info_on(const Setup& setup, bool counts_down) {
    const bool is_retro = preset(setup.mode).look == Look::retro;
    return {table_of(setup), setup.land,
            is_retro ? scene::Viewpoint::top : scene::Viewpoint::classic, counts_down};
}

}  // namespace

SnakeScreen::SnakeScreen(shell::Services& services, Timeline timeline, int step, int skin,
                         bool counts_down)
    : GameScreen(services, info_on(timeline.setup(), counts_down)),
      timeline_(std::move(timeline)),
      round_(timeline_.game_at(0)),
      skin_(skin) {
    if (step > 0) go_to(step);
}

void SnakeScreen::handle(shell::Change change) {
    if (change == shell::Change::opened) {
        plan();
        trace_ready(setup().seed, setup().size, trace_fields_of(round_.state()));
    }
    GameScreen::handle(change);
}

void SnakeScreen::advance(Duration elapsed) {
    if (is_rewinding()) rewind(std::min<Duration>(elapsed, rewinding_for_ == 0s ? 10ms : 100ms));
    // A hard-pressed autopilot slows down, so that the window still answers.
    const Duration longest =
        base::tick_length * (most_steps_in_a_frame * Round::step_length / round_.pace());
    GameScreen::advance(is_watched() && phase() == Phase::running ? std::min(elapsed, longest)
                                                                  : elapsed);
}

std::optional<Duration> SnakeScreen::idle_timeout() const {
    if (is_rewinding()) return Duration::zero();
    std::optional<Duration> timeout = GameScreen::idle_timeout();
    const bool blinks = phase() == Phase::over && look() == Look::retro &&
                        !services_.settings->reduced_motion &&
                        services_.screens.top().get() == this;
    for (int i = 0; blinks && i < round_.state().snake_count(); ++i) {
        const std::optional<int> crashed_at = round_.moments(i).crashed_at;
        if (!crashed_at) continue;
        const int ticks_left = blink_ticks - (round_.ticks() - *crashed_at) % blink_ticks;
        timeout = base::sooner(timeout, ticks_left * base::tick_length - since_tick());
    }
    return timeout;
}

SnakeScene SnakeScreen::scene() const {
    return {.round = round_,
            .look = look(),
            .waiting = phase() == Phase::ready,
            .paused = phase() == Phase::paused && !is_rewinding(),
            .reduced_motion = services_.settings->reduced_motion,
            .skin = skin_};
}

bool SnakeScreen::act(const base::Action& meaning, const shell::InputEvent& /*input*/) {
    const bool quicker = meaning == action::up || meaning == action::faster;
    if (is_watched() && (quicker || meaning == action::down || meaning == action::slower)) {
        change_pace(quicker ? 1 : -1);
        return true;
    }
    if (meaning != action::rewind) return false;
    if (round_.game().steps() == 0 || is_rewinding()) return true;
    pause();
    enter(Phase::paused);
    rewinding_for_ = 0s;
    return true;
}

void SnakeScreen::tick() {
    round_.tick();
    while (!is_finished() && round_.step_is_due()) {
        if (round_.game().steps() == timeline_.size()) timeline_.push(round_.next_turns());
        for (const Event& event : round_.step()) {
            const auto cue = cue_of(event, round_, pan_of(event.snake));
            if (cue)
                services_.feedback.play(*cue, is_watched() ? std::nullopt : pads_[event.snake]);
        }
        if (!round_.game().over() || round_.state().result == base::Result::won) {
            trace_step(round_.ticks(), trace_fields_of(round_.state()));
        }
        // The computer chooses at once, so that its heads are seen turning in time.
        if (!is_finished()) plan();
    }
}

void SnakeScreen::run() {
    stop_rewinding();
    const bool goes_on =
        phase() == Phase::paused || (phase() == Phase::ready && round_.game().steps() > 0);
    if (goes_on && !is_watched()) round_.hold();
    GameScreen::run();
}

void SnakeScreen::pause() {
    stop_rewinding();
    GameScreen::pause();
}

void SnakeScreen::show_round(const scene::Stage& stage, const ui::Canvas& canvas, ui::Hud& hud,
                             std::vector<Cell> planned_path) const {
    SnakeScene seen = scene();
    seen.planned_path = std::move(planned_path);
    draw_snake(stage, canvas, seen);
    Swatches swatches;
    for (int i = 0; i < max_snakes; ++i) swatches[i] = {i, paint_of(i, skin_, stage.palette)};
    add_score_badges(hud, round_.game(), swatches);
    if (is_rewinding()) hud.banner = tr("Rewinding");
    if (!hud.card) return;
    word_end_card(*hud.card, round_.game(), swatches);

    // The card keeps clear of the crash, so that the player can see what happened.
    const State& state = round_.state();
    const Transform head = transform_of(*state.board, state.snakes.front().head().entering());
    const auto pixel = stage.projection.pixel_of(head.at);
    hud.card->height = pixel && pixel->y < 0.52F * canvas.size().y ? 0.78F : 0.24F;
}

void SnakeScreen::add_watching_hints(ui::Hud& hud, const std::string& label) const {
    hud.right.push_back(
        {label, tr("{cells}/s", {{"cells", fmt::format("{:g}", round_.pace() / 4.0)}})});
    if (hud.card) return;
    const shell::KeyNames names = services_.controls.key_names();
    hud.hints.push_back(names.hint({action::down}, tr("Slower")));
    hud.hints.push_back(names.hint({action::up}, tr("Faster")));
    if (phase() == Phase::running) hud.hints.push_back(names.hint({action::primary}, tr("Pause")));
}

void SnakeScreen::stop_rewinding() {
    if (!std::exchange(rewinding_for_, std::nullopt)) return;
    go_to(resting_step());

    plan();
    services_.trace.write("rewind", trace_fields_of(round_.state()));
}

void SnakeScreen::go_to(int step) {
    round_.jump_to(timeline_.game_at(step), centre_of_step(step));
}

void SnakeScreen::show_recorded_turns() {
    const int step = round_.game().steps();
    if (step == timeline_.size()) return;
    for (int i = 0; i < setup().snake_count(); ++i) round_.plan(i, timeline_.turns_at(step)[i]);
}

/// A snake is heard where it is seen.
int SnakeScreen::pan_of(int snake) const {
    const State& state = round_.state();
    const scene::ViewProjection projection(services_.display.camera.rig.camera(), {200, 150});
    const auto pixel =
        projection.pixel_of(transform_of(*state.board, state.snakes[snake].head().entering()).at);
    return pixel ? static_cast<int>(std::clamp(pixel->x - 100, -100.0F, 100.0F)) : 0;
}

scene::CameraTarget SnakeScreen::camera_target(scene::Viewpoint viewpoint, float aspect) const {
    return snake::camera_target(scene(), now(), viewpoint, aspect);
}

/// Goes one rung up or down a ladder.
void SnakeScreen::change_pace(int rungs) {
    const double pace = round_.pace() / 4.0;
    set_pace(rungs > 0 ? *std::upper_bound(paces.begin(), paces.end() - 1, pace)
                       : *(std::lower_bound(paces.begin() + 1, paces.end(), pace) - 1));
}

/// The faster, the longer the key has been held. Once let go, it carries on to a cell's centre.
void SnakeScreen::rewind(Duration elapsed) {
    rewinding_for_ = rewinding_for_.value_or(0s) + elapsed;
    const double haste = std::min(2 + 2 * base::seconds(*rewinding_for_), 12.0);
    const double pace = std::max(round_.pace(), 12) * haste;
    const auto travel = 1 + std::llround(pace * base::ticks_per_second * base::seconds(elapsed));
    const std::int64_t to = std::max<std::int64_t>(place() - travel, 0);
    if (!is_among(action::rewind, held()) &&
        to <= place_of(resting_step(), centre_of_step(resting_step()))) {
        stop_rewinding();
        return;
    }
    round_.jump_to(timeline_.game_at(static_cast<int>(to / Round::step_length)),
                   static_cast<int>(to % Round::step_length));
    show_recorded_turns();
}

/// How far the round has come, in units of progress.
std::int64_t SnakeScreen::place() const {
    const int progress = round_.game().over() ? 0 : std::min(round_.progress(), Round::step_length);
    return place_of(round_.game().steps(), progress);
}

/// The step whose centre a rewind comes to next.
int SnakeScreen::resting_step() const {
    const int step = round_.game().steps();
    return place() > place_of(step, centre_of_step(step)) ? step : std::max(step - 1, 0);
}

}  // namespace snake3d::snake
