// What the app does with each kind of event.
#include "snake3d/app/app.hpp"

namespace snake3d::app {
namespace {

using base::Motion;

/// Shares of the window's height.
constexpr float drag_threshold = 0.008F;
constexpr float radians_per_window = 2.4F;

/// Shift, Ctrl, Alt and Super are not "any key": the player may be on the way to Ctrl+Q.
bool begins_a_shortcut(base::Key key) {
    constexpr base::Key left_shift{340};
    return key >= left_shift && key < base::Key::last;
}

}  // namespace

void App::handle(const base::KeyEvent& event) {
    if (event.motion == Motion::press) gamepad_in_use_ = false;
    if (menu_.wants_key() && event.motion != Motion::release) {
        if (event.motion == Motion::press) menu_.give_key(event.key);
        update_.picture_changed = true;
        return;
    }
    const Stroke stroke = stroke_of(event, settings().keys);
    if (!stroke.meanings.empty() || !begins_a_shortcut(event.key)) strike(stroke);
}

void App::handle(const base::PointerMoved& event) {
    if (!has_picture() || size_.window.width == 0 || size_.window.height == 0) return;
    const glm::vec2 pixels{size_.framebuffer.width, size_.framebuffer.height};
    const glm::vec2 to =
        glm::vec2{event.x, event.y} * pixels / glm::vec2{size_.window.width, size_.window.height};
    glm::vec2 from = std::exchange(pointer_, to);
    if (!event.by_hand) return;
    if (menu_.is_open()) {
        if (menu_.point_at(pointer_)) update_.picture_changed = true;
        return;
    }

    if (drag_ == Drag::undecided &&
        glm::distance(pointer_, drag_start_) > drag_threshold * pixels.y) {
        drag_ = Drag::camera;
        from = drag_start_;
    }
    if (drag_ == Drag::camera) {
        camera_.rig().look((to - from) / pixels.y * radians_per_window *
                           (settings().mouse_sensitivity / 100.0F));
        update_.picture_changed = true;
    } else if (drag_ == Drag::timeline) {
        seek_to_pointer();
    } else if (const auto ground =
                   scene::ViewProjection(camera_.rig().camera(), pixels).point_under(pointer_, 0)) {
        if (arcade_.session().point_at(*ground)) update_.picture_changed = true;
    }
}

void App::handle(const base::PointerButton& event) {
    update_.picture_changed = true;
    if (!event.down) {
        if (std::exchange(drag_, Drag::none) == Drag::undecided && !menu_.is_open()) click();
    } else if (menu_.is_open()) {
        menu_.click(pointer_);
    } else if (hud_layout_.timeline.contains(pointer_)) {
        drag_ = Drag::timeline;
        seek_to_pointer();
    } else {
        drag_ = Drag::undecided;
        drag_start_ = pointer_;
    }
}

void App::click() {
    for (const auto& [rect, action] : hud_layout_.buttons) {
        if (!rect.contains(pointer_)) continue;
        act(action);
        return;
    }
    // Elsewhere a click serves or fires, or else pauses, which brings the menu's button up.
    Session& session = arcade_.session();
    if (session.takes(base::Action::primary) && session.phase() != Phase::over) {
        act(base::Action::primary);
    } else {
        session.pause();
    }
}

void App::seek_to_pointer() {
    if (!arcade_.session().is_replay()) return;
    const scene::Rect& bar = hud_layout_.timeline;
    arcade_.session().move_in_replay(
        [&](SnakePlay& play) { play.seek((pointer_.x - bar.corner.x) / bar.size.x); });
    update_.picture_changed = true;
}

void App::handle(const base::WheelTurned& event) {
    update_.picture_changed = true;
    if (!menu_.is_open()) {
        camera_.rig().zoom(event.notches);
        return;
    }
    wheel_rows_ -= event.notches;  // A touchpad sends fractions.
    const int rows = static_cast<int>(wheel_rows_);
    wheel_rows_ -= rows;
    menu_.scroll(rows);
}

void App::handle(const base::Resized& event) {
    size_ = event;
    update_.picture_changed = true;
    if (!has_picture()) {
        handle(base::FocusLost{});
        return;
    }
    if (!settings().fullscreen && event.window != windowed_size_ &&
        event.window != settings().window) {
        arcade_.change([&](save::Settings& settings) { settings.window = event.window; });
    }
    if (!settings().fullscreen) windowed_size_ = event.window;
    camera_.refit(arcade_.session(), size_.framebuffer);
}

void App::handle(const base::FocusLost& /*event*/) {
    held_.clear();
    drag_ = Drag::none;
    if (arcade_.session().is_watched() || arcade_.session().phase() != Phase::running) return;
    arcade_.session().pause();
    update_.picture_changed = true;
}

void App::handle(const base::Uncovered& /*event*/) {
    update_.picture_changed = true;
}

void App::handle(const base::QuitAsked& /*event*/) {
    arcade_.quit();
}

void App::handle(const base::FileDropped& event) {
    if (arcade_.open_file(event.file)) menu_.close();
    update_.picture_changed = true;
}

void App::handle(const base::PadState& event) {
    for (const Stroke& stroke : gamepads_.update(event)) {
        if (stroke.motion == Motion::press) gamepad_in_use_ = true;
        strike(stroke);
    }
}

void App::handle(const base::PadRemoved& event) {
    for (const Stroke& stroke : gamepads_.remove(event.pad)) strike(stroke);
    gamepad_in_use_ = false;
    if (!arcade_.session().is_watched()) arcade_.session().pause();
    arcade_.notices().add("A gamepad was unplugged.");
}

}  // namespace snake3d::app
