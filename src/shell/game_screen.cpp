// A game screen's clock and picture.
#include "snake3d/shell/game_screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "snake3d/scene/scenery/land.hpp"
#include "snake3d/shell/pages.hpp"

namespace snake3d::shell {
namespace {

using namespace std::chrono_literals;
using base::Duration;
namespace action = base::action;

/// After a longer frame the player has lost track, so the round waits rather than catches up.
constexpr Duration longest_stall = 1s;
constexpr Duration effects_length =
    std::chrono::milliseconds(static_cast<int>(scene::effect_seconds * 1000));
constexpr int counts = 3;
constexpr Duration count_length = 500ms;
constexpr float stick_radians_per_second = 2;
constexpr auto title_fade_length = 0.35s;

/// 3, 2, 1, and 0 once it has run out.
int count_shown(Duration countdown) {
    return static_cast<int>((countdown + count_length - 1ns) / count_length);
}

}  // namespace

GameScreen::GameScreen(Services& services, RoundInfo info)
    : services_(services),
      info_(std::move(info)),
      countdown_(info_.counts_down ? counts * count_length : 0s) {}

void GameScreen::open_title_menu() {
    title_menu_.emplace(cards_of(services_), services_.feedback);
}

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
        if (CameraControl& camera = services_.display.camera; camera.board != table()) {
            camera = {table(), info_.viewpoint};
            refit_camera();
        }
    }
    if (change == Change::resized) refit_camera();
}

void GameScreen::advance(Duration elapsed) {
    // Time spent waiting went by before the key that ended the wait.
    const bool was_moving = camera_moves_ || (is_under_way() && !just_entered_);
    const Duration camera_time = std::min<Duration>(elapsed, was_moving ? longest_stall : 16ms);
    if (std::exchange(just_entered_, false)) elapsed = std::min(elapsed, base::tick_length);

    if (phase_ == Phase::running && elapsed > longest_stall && !is_watched()) pause();
    if (is_under_way()) since_start_ += elapsed;
    switch (phase_) {
        case Phase::countdown: count_down(std::min(elapsed, count_length)); break;
        case Phase::running: play_for(std::min(elapsed, longest_stall)); break;
        case Phase::over: play_for(std::min(elapsed, effects_length)); break;
        default: break;
    }
    move_camera(camera_time);
    taps_.clear();
}

std::optional<Duration> GameScreen::idle_timeout() const {
    const bool moves =
        camera_moves_ || is_under_way() || (phase_ == Phase::over && in_phase_ < effects_length);
    return moves ? std::optional(Duration::zero()) : std::nullopt;
}

void GameScreen::draw(scene::Frame& frame) {
    const ui::Canvas canvas = services_.display.canvas_on(frame, info_.land);
    frame.camera = services_.display.camera.rig.camera();
    const scene::Stage stage(frame, canvas.palette(), services_.settings->reduced_motion, now(),
                             &services_.display.scenery);

    const KeyNames names = services_.controls.key_names();
    ui::Hud hud;
    if (phase_ == Phase::over) {
        hud.card = {.hints = {names.hint({action::primary}, tr("Play again")),
                              names.hint({action::menu}, tr("Menu"))},
                    .celebrates = status().result == base::Result::won};
    }
    show(stage, canvas, hud);
    if (phase_ == Phase::paused) {
        if (hud.banner.empty()) hud.banner = tr("Paused");
        hud.hints.push_back(names.hint({action::primary}, tr("Continue")));
    }
    if (phase_ == Phase::ready || phase_ == Phase::paused) {
        hud.hints.push_back(names.hint({action::menu}, tr("Menu")));
    }
    if (const FrameMeter& meter = services_.display.meter; meter.shown) {
        hud.right.push_back({tr("{rate} fps   {time} ms",
                                {{"rate", std::lround(meter.fps())},
                                 {"time", fmt::format("{:.1f}", meter.milliseconds())}})});
    }
    if (is_at_title_menu()) hud.left.clear();  // They would run into the name.
    if (phase_ == Phase::countdown) hud.countdown = count_shown(countdown_);
    const auto gone = static_cast<float>(since_start_ / title_fade_length);
    const bool melts = is_under_way() && !stage.reduced_motion && gone < 1;
    if (title_menu_ && (phase_ == Phase::ready || melts)) title_menu_->draw(canvas, gone);
    std::erase_if(hud.hints, [](const ui::Hint& hint) { return hint.text.empty(); });
    hud_layout_ = draw_hud(canvas, hud);
}

std::optional<base::Music> GameScreen::music() const {
    if (!is_under_way()) return std::nullopt;
    return base::Music{scene::land_of(info_.land, services_.settings->theme).tune, voices()};
}

void GameScreen::run() {
    if (phase_ == Phase::paused) services_.trace.write("resume");
    if (phase_ != Phase::paused && phase_ != Phase::ready) return;
    if (is_watched()) countdown_ = 0s;
    if (countdown_ > 0s) services_.feedback.play({base::Sound::countdown});
    enter(countdown_ > 0s ? Phase::countdown : Phase::running);
}

void GameScreen::pause() {
    if (!is_under_way()) return;
    services_.trace.write("pause");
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
        services_.trace.write("over", [&](TraceFields& line) {
            line.insert(line.end(), {{"/result", name(*end.result)}, {"/scores", end.scores}});
        });
    }
    enter(Phase::over);
}

void GameScreen::trace_ready(base::Seed seed, base::Size size, const AddFields& add_fields) {
    services_.trace.write("ready", [&](TraceFields& line) {
        line.insert(line.end(), {{"/game", table().game},
                                 {"/seed", seed},
                                 {"/width", size.width},
                                 {"/height", size.height}});
        add_fields(line);
    });
}

void GameScreen::trace_step(std::int64_t tick, const AddFields& add_fields) {
    services_.trace.write("step", [&](TraceFields& line) {
        line.push_back({"/ms", tick * base::tick_ms});
        add_fields(line);
        line.push_back({"/scores", status().scores});
    });
}

/// Turns can already be queued.
void GameScreen::count_down(Duration elapsed) {
    const int before = count_shown(countdown_);
    countdown_ -= std::min(elapsed, countdown_);
    if (count_shown(countdown_) == before) return;
    services_.feedback.play({countdown_ > 0s ? base::Sound::countdown : base::Sound::go});
    if (countdown_ == 0s) enter(Phase::running);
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
    if (!services_.display.has_picture()) return;
    const base::Input keys{taps_, held()};
    const auto axis = [&](const base::Action& less, const base::Action& more) {
        return (keys.active(more) ? 1 : 0) - (keys.active(less) ? 1 : 0);
    };
    const glm::vec3 flight{axis(action::camera_left, action::camera_right),
                           axis(action::camera_sink, action::camera_rise),
                           axis(action::camera_back, action::camera_forward)};
    const glm::vec2 look =
        services_.screens.top().get() == this ? services_.controls.look_stick : glm::vec2{0};

    const auto seconds = static_cast<float>(base::seconds(elapsed));
    auto& [board, viewpoint, rig] = services_.display.camera;
    rig.follow(camera_target(viewpoint, services_.display.pixels.x / services_.display.pixels.y),
               seconds);
    rig.fly(flight, seconds);
    rig.look(look * stick_radians_per_second * seconds);
    camera_moves_ = rig.moving() || flight != glm::vec3{0} || look != glm::vec2{0};
}

void GameScreen::refit_camera() {
    if (!services_.display.has_picture()) return;
    CameraControl& camera = services_.display.camera;
    camera.rig.cut_to(
        camera_target(camera.viewpoint, services_.display.pixels.x / services_.display.pixels.y));
}

}  // namespace snake3d::shell
