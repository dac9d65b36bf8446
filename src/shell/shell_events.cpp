// What the shell does with each kind of event.

#include <utility>

#include "snake3d/base/text.hpp"
#include "snake3d/shell/shell.hpp"

namespace snake3d::shell {

using base::Motion;
using Pointer = PointerEvent::Kind;
namespace action = base::action;

void Shell::handle(const base::KeyEvent& event) {
    if (event.motion == Motion::press) controls.gamepad_in_use = false;
    if (const auto input = controls.keyboard().input_of(event)) dispatch(*input);
}

void Shell::handle(const base::PointerMoved& event) {
    if (!display.has_picture() || window_size_.width == 0 || window_size_.height == 0) return;
    pointer_ = glm::vec2{event.x, event.y} * display.pixels /
               glm::vec2{window_size_.width, window_size_.height};
    if (event.by_hand) dispatch({Pointer::moved, pointer_});
}

void Shell::handle(const base::PointerButton& event) {
    // Any button drags the camera, but elsewhere only the left one counts.
    if (event.button != base::MouseButton::left && !screens.top()->has_scene()) return;
    dispatch({event.down ? Pointer::pressed : Pointer::released, pointer_});
}

void Shell::handle(const base::WheelTurned& event) {
    dispatch({Pointer::wheel, pointer_, event.notches});
}

void Shell::handle(const base::Resized& event) {
    window_size_ = event.window;
    display.pixels = {event.framebuffer.width, event.framebuffer.height};
    update_.picture_changed = true;
    if (!display.has_picture()) {
        screens.top()->handle(Change::interrupted);
        return;
    }
    if (!settings->fullscreen) remember_window(event);
    screens.scene_screen().handle(Change::resized);
}

void Shell::handle(const base::FocusGained& /*event*/) {
    has_focus_ = true;
    store.refresh();
    update_.picture_changed = true;  // On Wayland the keys' letters are only now known.
}

void Shell::handle(const base::FocusLost& /*event*/) {
    has_focus_ = false;
    screens.top()->handle(Change::interrupted);
    update_.picture_changed = true;
}

void Shell::handle(const base::Uncovered& /*event*/) {
    update_.picture_changed = true;
}

void Shell::handle(const base::QuitAsked& /*event*/) {
    screens.quit();
}

void Shell::handle(const base::FileDropped& event) {
    feedback.attempt([&] { games.main().open(event.file); });
    update_.picture_changed = true;
}

void Shell::handle(const base::PadState& event) {
    for (const InputEvent& input : gamepads_.update(event, controls.actions)) {
        // Unlike keys, a gamepad is heard by every window at once.
        if (input.motion == Motion::press && !has_focus_) continue;
        if (input.motion == Motion::press) controls.gamepad_in_use = update_.hides_pointer = true;
        dispatch(input);
    }
}

void Shell::handle(const base::PadRemoved& event) {
    for (const InputEvent& input : gamepads_.remove(event.pad)) dispatch(input);
    controls.gamepad_in_use = false;
    screens.top()->handle(Change::interrupted);
    feedback.notices.add(tr("A gamepad was unplugged."));
}

void Shell::handle(const base::PadUnusable& event) {
    const Message sentence =
        event.cause.empty() ? N_("The buttons of {gamepad} are unknown. Add it to {file}.")
                            : N_("The game cannot open {gamepad}, and will keep trying: {cause}");
    feedback.notices.add(
        tr(sentence, {{"gamepad", event.name.empty() ? tr("a gamepad") : event.name},
                      {"cause", event.cause},
                      {"file", base::to_utf8(store.folders().gamepad_mappings())}}));
    update_.picture_changed = true;
}

void Shell::remember_window(const base::Resized& size) {
    const bool is_new =
        !size.maximised && std::exchange(windowed_size_, size.window) != size.window;
    if (!is_new && size.maximised == settings->maximised) return;
    settings.change([&](Settings& changed) {
        changed.maximised = size.maximised;
        if (is_new) changed.window = size.window;
    });
}

void Shell::dispatch(const InputEvent& input) {
    if (screens.has_quit()) return;
    const std::shared_ptr<Screen> screen = screens.top();
    const bool taken = screen->press(input);
    if (taken || input.motion == Motion::press) update_.picture_changed = true;
    if (taken || input.motion != Motion::press) return;
    for (const base::Action& meaning : input.meanings) act_anywhere(meaning);
}

void Shell::dispatch(const PointerEvent& pointer) {
    const std::shared_ptr<Screen> screen = screens.top();
    if (display.has_picture() && screen->point(pointer)) update_.picture_changed = true;
}

void Shell::act_anywhere(const base::Action& meaning) {
    const auto flip = [&](bool Settings::*field) {
        settings.change(
            [field, value = !((*settings).*field)](Settings& changed) { changed.*field = value; });
    };
    if (meaning == action::fullscreen) flip(&Settings::fullscreen);
    if (meaning == action::screenshot) update_.wants_screenshot = true;
    if (meaning == action::statistics) display.meter.shown = !display.meter.shown;
    if (meaning == action::quit) screens.quit();
    if (meaning == action::mute) {
        flip(&Settings::muted);
        feedback.notices.add(settings->muted ? tr("Sound off") : tr("Sound on"));
    }
}

}  // namespace snake3d::shell
