// A game screen's clock and picture.
#include "snake3d/shell/game_screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "snake3d/scene/land.hpp"

namespace snake3d::shell {
namespace {

using namespace std::chrono_literals;
using base::Duration;
namespace action = base::action;

/// After a longer frame the player has lost track, so the round waits rather than catches up.
constexpr Duration longest_stall = 1s;
constexpr Duration effects_length =
    std::chrono::milliseconds(static_cast<int>(scene::effect_seconds * 1000));
constexpr float stick_radians_per_second = 2;
constexpr double door_seconds = 0.35;

}  // namespace

void GameScreen::handle(Change change) {
    if (change == Change::covered || change == Change::interrupted) {
        release_keys();
        drag_ = Drag::none;
        goes_on_when_uncovered_ = is_watched() && phase_ == Phase::running;
        if (change == Change::covered || !is_watched()) pause();
    }
    if (change == Change::opened || change == Change::uncovered) {
        const bool goes_on = change == Change::opened || goes_on_when_uncovered_;
        if (goes_on && is_watched()) run();
        if (CameraControl& camera = shell_.camera(); camera.board != table_) {
            camera = {table_, usual_viewpoint()};
            refit_camera();
        }
    }
    if (change == Change::resized) refit_camera();
}

void GameScreen::advance(Duration elapsed) {
    // Time spent waiting went by before the key that ended the wait.
    const bool was_moving = camera_moves_ || (phase_ == Phase::running && !just_entered_);
    const Duration camera_time = std::min<Duration>(elapsed, was_moving ? longest_stall : 16ms);
    if (std::exchange(just_entered_, false)) elapsed = std::min(elapsed, base::tick_length);

    if (phase_ == Phase::running && elapsed > longest_stall && !is_watched()) pause();
    if (phase_ == Phase::running)
        play_for(std::min(elapsed, longest_stall));
    else if (phase_ == Phase::over)
        play_for(std::min(elapsed, effects_length));
    move_camera(camera_time);
    taps_.clear();
}

std::optional<Duration> GameScreen::idle_timeout() const {
    const bool moves = camera_moves_ || phase_ == Phase::running ||
                       (phase_ == Phase::over && in_phase_ < effects_length);
    return moves ? std::optional(Duration::zero()) : std::nullopt;
}

void GameScreen::draw(scene::Frame& frame) {
    const ui::Canvas canvas = shell_.canvas_on(frame, land());
    frame.camera = shell_.camera().rig.camera();
    const scene::Stage stage(frame, canvas.palette(), shell_.settings().reduced_motion, now(),
                             &shell_.scenery());

    const KeyNames names = shell_.key_names();
    ui::Hud hud;
    if (phase_ == Phase::over) {
        hud.card = {.hints = {names.hint({action::primary}, "Play again"),
                              names.hint({action::menu}, "Menu")},
                    .celebrates = status().result == base::Result::won};
    }
    show(stage, canvas, hud);
    if (phase_ == Phase::paused) {
        if (hud.banner.empty()) hud.banner = "Paused";
        hud.hints.push_back(names.hint({action::primary}, "Continue"));
    }
    if (phase_ == Phase::ready || phase_ == Phase::paused) {
        hud.hints.push_back(names.hint({action::menu}, "Menu"));
    }
    if (const FrameMeter& meter = shell_.meter(); meter.shown) {
        hud.right.push_back(
            {fmt::format("{:.0f} fps   {:.1f} ms", meter.fps(), meter.milliseconds())});
    }
    if (is_at_front_door()) hud.left.clear();  // They would run into the name.
    const bool melts = phase_ == Phase::running && !stage.reduced_motion && now() < door_seconds;
    if (door_ && (phase_ == Phase::ready || melts))
        door_->draw(canvas, static_cast<float>(now() / door_seconds));
    std::erase_if(hud.hints, [](const ui::Hint& hint) { return hint.text.empty(); });
    hud_layout_ = draw_hud(canvas, hud);
}

std::optional<base::Music> GameScreen::music() const {
    if (phase_ != Phase::running) return std::nullopt;
    return base::Music{scene::land_of(land(), shell_.settings().theme).tune, voices()};
}

void GameScreen::run() {
    if (phase_ == Phase::paused) shell_.trace().write("resume");
    if (phase_ == Phase::paused || phase_ == Phase::ready) enter(Phase::running);
}

void GameScreen::pause() {
    if (phase_ != Phase::running) return;
    shell_.trace().write("pause");
    enter(Phase::paused);
}

void GameScreen::enter(Phase phase) {
    phase_ = phase;
    in_phase_ = {};
    just_entered_ = phase != Phase::over;
}

void GameScreen::check_for_end() {
    if (phase_ == Phase::over || !is_finished()) return;
    if (const base::Status end = status(); end.result) {
        shell_.trace().write("over", [&](base::OrderedJson& line) {
            line.update({{"result", name(*end.result)}, {"scores", end.scores}});
        });
    }
    enter(Phase::over);
}

void GameScreen::play_for(Duration elapsed) {
    in_phase_ += elapsed;
    for (carry_ += elapsed; carry_ >= base::tick_length; carry_ -= base::tick_length) {
        ++ticks_;
        tick();
    }
    check_for_end();
}

void GameScreen::move_camera(Duration elapsed) {
    camera_moves_ = false;
    if (!shell_.has_picture()) return;
    const base::Input keys{taps_, held()};
    const auto axis = [&](const base::Action& less, const base::Action& more) {
        return (keys.active(more) ? 1 : 0) - (keys.active(less) ? 1 : 0);
    };
    const glm::vec3 flight{axis(action::camera_left, action::camera_right),
                           axis(action::camera_sink, action::camera_rise),
                           axis(action::camera_back, action::camera_forward)};
    const glm::vec2 look = &shell_.top() == this ? shell_.look_stick() : glm::vec2{0};

    const auto seconds = static_cast<float>(base::seconds(elapsed));
    auto& [board, viewpoint, rig] = shell_.camera();
    rig.follow(camera_target(viewpoint, shell_.pixels().x / shell_.pixels().y), seconds);
    rig.fly(flight, seconds);
    rig.look(look * stick_radians_per_second * seconds);
    camera_moves_ = rig.moving() || flight != glm::vec3{0} || look != glm::vec2{0};
}

void GameScreen::refit_camera() {
    if (!shell_.has_picture()) return;
    CameraControl& camera = shell_.camera();
    camera.rig.cut_to(camera_target(camera.viewpoint, shell_.pixels().x / shell_.pixels().y));
}

}  // namespace snake3d::shell
