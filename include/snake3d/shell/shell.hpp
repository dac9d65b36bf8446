// The whole program but its window: events and elapsed time in, a frame and cues out.
#pragma once

#include "snake3d/save/file.hpp"
#include "snake3d/scene/frame/image.hpp"
#include "snake3d/shell/frame_rate_watch.hpp"
#include "snake3d/shell/services.hpp"

namespace snake3d::shell {

struct Update {
    bool picture_changed = false;
    bool wants_screenshot = false;
    bool hides_pointer = false;
    std::string clipboard;  ///< Text to be copied, if any.
    base::Cues cues;
    std::vector<base::Rumble> rumbles;
};

/// Only the main loop knows it. Games and screens are given its services.
class Shell : public Services {
public:
    using Services::Services;

    /// Call once the games are in their list. Throws as GameModule::load does.
    void load();
    /// Call once the window takes keys.
    void open(const base::Resized& size, LocalKeyName layout);
    Update update(std::span<const base::Event> events, base::Duration elapsed);
    /// How long the caller may sleep if no event comes: zero while anything moves.
    std::optional<base::Duration> idle_timeout() const;
    /// Only while the display has a picture.
    const scene::Frame& frame();
    void save_screenshot(scene::Image image);
    /// For frames drawn at the quality in use; see FrameRateWatch.
    void note_drawing_time(base::Duration cost, int frame_cap);

private:
    // shell_events.cpp: one for each kind of event.
    void handle(const base::KeyEvent& event);
    void handle(const base::PointerMoved& event);
    void handle(const base::PointerButton& event);
    void handle(const base::WheelTurned& event);
    void handle(const base::Resized& event);
    void handle(const base::FocusLost& event);
    void handle(const base::FocusGained& event);
    void handle(const base::PadUnusable& event);
    void handle(const base::Uncovered& event);
    void handle(const base::QuitAsked& event);
    void handle(const base::FileDropped& event);
    void handle(const base::PadState& event);
    void handle(const base::PadRemoved& event);
    void remember_window(const base::Resized& size);
    void dispatch(const InputEvent& input);
    void dispatch(const PointerEvent& pointer);
    void act_anywhere(const base::Action& meaning);

    Gamepads gamepads_;
    base::Date today_ = save::today();  // The daily's card shows it.
    bool has_focus_ = true;
    base::Size window_size_;
    base::Size windowed_size_;  // Coming back to it from full screen is no new choice.
    glm::vec2 pointer_{0};
    FrameRateWatch frame_rate_watch_;
    scene::Frame frame_;
    Update update_;
};

}  // namespace snake3d::shell
