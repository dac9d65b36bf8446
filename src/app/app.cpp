// One turn of the app: events, then time, then the picture.
#include "snake3d/app/app.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hud_words.hpp"
#include "snake3d/base/text.hpp"

namespace snake3d::app {
namespace {

using namespace std::chrono_literals;
using base::Action;
using base::Duration;

constexpr float menu_brightness = 0.45F;

}  // namespace

App::App(const Launch& launch, save::Store& store, std::ostream& log)
    : arcade_(launch, store), log_(log) {}

void App::open(const base::Resized& size, LocalKeyName local_key_name) {
    size_ = size;
    windowed_size_ = size.window;
    local_key_name_ = std::move(local_key_name);
    arcade_.open();
    move_camera({});
    update_.picture_changed = true;
}

Update App::update(std::span<const base::Event> events, Duration elapsed) {
    const auto due = rest();
    if (due && elapsed >= *due) update_.picture_changed = true;
    for (const base::Event& event : events) {
        if (!has_quit()) std::visit([this](const auto& each) { handle(each); }, event);
    }
    for (const std::string& notice : arcade_.store().take_notices()) {
        log_ << "snake3d: " << notice << '\n';
        arcade_.notices().add(notice);
    }

    std::bitset<base::action_count> held;
    for (const auto& [source, action] : held_) held.set(static_cast<int>(action));
    hear(arcade_.advance(elapsed, held));
    hear(menu_.take_cues());
    // Time spent resting went by before the key that moves the camera.
    move_camera(std::min<Duration>(elapsed, due == Duration::zero() ? 1000ms : 16ms));
    taps_.reset();
    if (arcade_.notices().advance(elapsed) || rest() == Duration::zero()) {
        update_.picture_changed = true;
    }
    return std::exchange(update_, {});
}

std::optional<Duration> App::rest() const {
    if (camera_.moving() || update_.picture_changed) return Duration::zero();
    return base::sooner(arcade_.session().rest(settings().reduced_motion || menu_.is_open()),
                        arcade_.notices().rest());
}

const scene::Frame& App::frame() {
    const Session& session = arcade_.session();
    frame_.instances.clear();
    frame_.overlay.clear();
    frame_.size = {size_.framebuffer.width, size_.framebuffer.height};
    frame_.camera = camera_.rig().camera();
    frame_.brightness = menu_.is_open() ? menu_brightness : 1;

    const scene::Palette& palette = scene::palette_of(settings().theme);
    const scene::Stage stage(frame_, palette, settings().reduced_motion, session.now(), &scenery_);
    const ui::Canvas canvas(frame_, palette, settings().text_size / 100.0F);
    session.visit([&](const auto& play) { play.draw(stage, canvas, session.phase()); });

    if (menu_.is_open()) {
        frame_.overlay.clear();  // Labels on the board would not be dimmed with it.
        menu_.draw(canvas);
    } else {
        ui::Hud hud = hud_of(arcade_, key_names());
        if (shows_meter_) {
            hud.right.push_back(
                {fmt::format("{:.0f} fps   {:.1f} ms", meter_.fps(), meter_.milliseconds())});
        }
        if (hud.card && session.snake() != nullptr) {
            // The card keeps clear of the crash, so that the player can see what happened.
            const auto head = stage.projection.pixel_of(session.snake()->head_place());
            hud.card->height = head && head->y < 0.52F * frame_.size.y ? 0.78F : 0.24F;
        }
        hud_layout_ = draw_hud(canvas, hud);
    }
    draw_notices(canvas, arcade_.notices().shown());
    return frame_;
}

void App::save_screenshot(scene::Image image) {
    const auto file = arcade_.store().save_screenshot(
        [picture = std::move(image)] { return encode_png(picture); });
    arcade_.notices().add("Screenshot: " + base::to_utf8(file));
}

void App::move_camera(Duration elapsed) {
    const auto axis = [&](Action less, Action more) {
        return (is_held(more) ? 1 : 0) - (is_held(less) ? 1 : 0);
    };
    const CameraWork::Push push{.flight = {axis(Action::camera_left, Action::camera_right),
                                           axis(Action::camera_sink, Action::camera_rise),
                                           axis(Action::camera_back, Action::camera_forward)},
                                .look = menu_.is_open() ? glm::vec2{0} : gamepads_.look()};
    camera_.advance(arcade_.session(), size_.framebuffer, push, elapsed);
}

bool App::is_held(Action action) const {
    return taps_[static_cast<int>(action)] ||
           std::ranges::any_of(held_, [&](const auto& entry) { return entry.second == action; });
}

/// A sound that comes many times in one frame is played once.
void App::hear(const base::Cues& cues) {
    for (const base::Cue& cue : cues) {
        if (std::ranges::find(update_.cues, cue.sound, &base::Cue::sound) == update_.cues.end()) {
            update_.cues.push_back(cue);
        }
    }
}

}  // namespace snake3d::app
