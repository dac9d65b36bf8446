// The whole program but its window: events and elapsed time in, a frame and cues out.
#pragma once

#include <map>
#include <optional>
#include <ostream>
#include <span>

#include "snake3d/app/arcade.hpp"
#include "snake3d/app/camera_work.hpp"
#include "snake3d/app/controls.hpp"
#include "snake3d/app/frame_meter.hpp"
#include "snake3d/app/menu.hpp"
#include "snake3d/scene/image.hpp"
#include "snake3d/scene/scenery.hpp"

namespace snake3d::app {

struct Update {
    bool picture_changed = false;
    bool wants_screenshot = false;
    base::Cues cues;
};

class App {
public:
    /// Problems with stored files are written to `log` as well as shown.
    App(const Launch& launch, save::Store& store, std::ostream& log);

    /// Call once the window takes keys.
    void open(const base::Resized& size, LocalKeyName local_key_name);

    Update update(std::span<const base::Event> events, base::Duration elapsed);

    /// How long the caller may sleep if no event comes: zero while anything moves.
    std::optional<base::Duration> rest() const;

    /// Only while has_picture().
    const scene::Frame& frame();
    bool has_picture() const { return size_.framebuffer.width > 0 && size_.framebuffer.height > 0; }

    void save_screenshot(scene::Image image);
    FrameMeter& meter() { return meter_; }

    const save::Settings& settings() const { return arcade_.settings(); }
    bool has_quit() const { return arcade_.has_quit(); }
    const Arcade& arcade() const { return arcade_; }
    const Menu& menu() const { return menu_; }

private:
    enum class Drag : std::uint8_t { none, undecided, camera, timeline };

    // app_events.cpp: one for each kind of event.
    void handle(const base::KeyEvent& event);
    void handle(const base::PointerMoved& event);
    void handle(const base::PointerButton& event);
    void handle(const base::WheelTurned& event);
    void handle(const base::Resized& event);
    void handle(const base::FocusGained& /*event*/) { handle(base::Uncovered{}); }
    void handle(const base::PadUnknown& /*event*/) {}
    void handle(const base::FocusLost& event);
    void handle(const base::Uncovered& event);
    void handle(const base::QuitAsked& event);
    void handle(const base::FileDropped& event);
    void handle(const base::PadState& event);
    void handle(const base::PadRemoved& event);
    void click();
    void seek_to_pointer();

    // app_actions.cpp: what a stroke does.
    void strike(const Stroke& stroke);
    void act(base::Action action, int player = 0);
    bool act_anywhere(base::Action action);
    bool act_while_watching(base::Action action);
    void go_on();
    void toggle_pause();
    void recall();
    void open_menu();

    void move_camera(base::Duration elapsed);
    bool is_held(base::Action action) const;
    KeyNames key_names() const { return {settings().keys, local_key_name_, gamepad_in_use_}; }
    void hear(const base::Cues& cues);

    Arcade arcade_;
    std::ostream& log_;
    Menu menu_;
    Gamepads gamepads_;
    LocalKeyName local_key_name_;
    bool gamepad_in_use_ = false;
    std::map<int, base::Action> held_;      // By a stroke's source.
    std::bitset<base::action_count> taps_;  // Pressed since the last update, however briefly.

    base::Resized size_;
    base::Size windowed_size_;  // Coming back to it from full screen is no new choice.
    glm::vec2 pointer_{0};      // In pixels.
    glm::vec2 drag_start_{0};
    Drag drag_ = Drag::none;
    float wheel_rows_ = 0;

    CameraWork camera_;
    FrameMeter meter_;
    bool shows_meter_ = false;
    scene::Frame frame_;
    scene::SceneryCache scenery_;
    ui::HudLayout hud_layout_;
    Update update_;
};

}  // namespace snake3d::app
