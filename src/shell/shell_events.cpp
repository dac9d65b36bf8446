// What the shell does with each kind of event.
#include <fmt/format.h>

#include <utility>

#include "snake3d/base/text.hpp"
#include "snake3d/shell/shell.hpp"

namespace snake3d::shell {

using base::Motion;
using Pointer = PointerEvent::Kind;
namespace action = base::action;

void Shell::handle(const base::KeyEvent& event) {
    if (event.motion == Motion::press) gamepad_in_use_ = false;
    if (const auto input = keyboard().input_of(event)) dispatch(*input);
}

void Shell::handle(const base::PointerMoved& event) {
    if (!has_picture() || size_.window.width == 0 || size_.window.height == 0) return;
    pointer_ =
        glm::vec2{event.x, event.y} * pixels() / glm::vec2{size_.window.width, size_.window.height};
    if (event.by_hand) dispatch({Pointer::moved, pointer_});
}

void Shell::handle(const base::PointerButton& event) {
    // Any button drags the camera, but elsewhere only the left one counts.
    if (event.button != base::MouseButton::left && !top().has_scene()) return;
    dispatch({event.down ? Pointer::pressed : Pointer::released, pointer_});
}

void Shell::handle(const base::WheelTurned& event) {
    dispatch({Pointer::wheel, pointer_, event.notches});
}

void Shell::handle(const base::Resized& event) {
    size_ = event;
    update_.picture_changed = true;
    if (!has_picture()) {
        top().handle(Change::interrupted);
        return;
    }
    if (!settings_.fullscreen) remember_window(event);
    scene_screen().handle(Change::resized);
}

void Shell::handle(const base::FocusGained& /*event*/) {
    has_focus_ = true;
    store_.refresh();
    update_.picture_changed = true;  // On Wayland the keys' letters are only now known.
}

void Shell::handle(const base::FocusLost& /*event*/) {
    has_focus_ = false;
    top().handle(Change::interrupted);
    update_.picture_changed = true;
}

void Shell::handle(const base::Uncovered& /*event*/) {
    update_.picture_changed = true;
}

void Shell::handle(const base::QuitAsked& /*event*/) {
    quit();
}

void Shell::handle(const base::FileDropped& event) {
    open_file(event.file);
}

void Shell::handle(const base::PadState& event) {
    for (const InputEvent& input : gamepads_.update(event, actions_)) {
        // Unlike keys, a gamepad is heard by every window at once.
        if (input.motion == Motion::press && !has_focus_) continue;
        if (input.motion == Motion::press) gamepad_in_use_ = update_.hides_pointer = true;
        dispatch(input);
    }
}

void Shell::handle(const base::PadRemoved& event) {
    for (const InputEvent& input : gamepads_.remove(event.pad)) dispatch(input);
    gamepad_in_use_ = false;
    top().handle(Change::interrupted);
    notices_.add("A gamepad was unplugged.");
}

void Shell::handle(const base::PadUnknown& event) {
    notices_.add(fmt::format("The buttons of {} are unknown. Add it to {}.",
                             event.name.empty() ? "a gamepad" : base::printable(event.name),
                             base::to_utf8(gamepad_mappings())));
    update_.picture_changed = true;
}

void Shell::remember_window(const base::Resized& size) {
    const bool is_new =
        !size.maximised && std::exchange(windowed_size_, size.window) != size.window;
    if (!is_new && size.maximised == settings_.maximised) return;
    change([&](Settings& settings) {
        settings.maximised = size.maximised;
        if (is_new) settings.window = size.window;
    });
}

void Shell::dispatch(const InputEvent& input) {
    if (has_quit_) return;
    const std::shared_ptr<Screen> screen = stack_.back();
    const bool taken = screen->press(input);
    if (taken || input.motion == Motion::press) update_.picture_changed = true;
    if (taken || input.motion != Motion::press) return;
    for (const base::Action& meaning : input.meanings) act_anywhere(meaning);
}

void Shell::dispatch(const PointerEvent& pointer) {
    const std::shared_ptr<Screen> screen = stack_.back();
    if (has_picture() && screen->point(pointer)) update_.picture_changed = true;
}

void Shell::act_anywhere(const base::Action& meaning) {
    const auto flip = [&](bool Settings::*field) {
        change(
            [field, value = !(settings_.*field)](Settings& settings) { settings.*field = value; });
    };
    if (meaning == action::fullscreen) flip(&Settings::fullscreen);
    if (meaning == action::screenshot) update_.wants_screenshot = true;
    if (meaning == action::statistics) meter_.shown = !meter_.shown;
    if (meaning == action::quit) quit();
    if (meaning == action::mute) {
        flip(&Settings::muted);
        notices_.add(settings_.muted ? "Sound off" : "Sound on");
    }
}

}  // namespace snake3d::shell
