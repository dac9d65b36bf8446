#include "snake3d/snake/play/screens/replay_screen.hpp"

#include <algorithm>
#include <cmath>

#include "snake3d/snake/play/actions.hpp"

namespace snake3d::snake {

using shell::Phase;

bool ReplayScreen::press(const shell::InputEvent& input) {
    if (input.motion != base::Motion::repeat) return SnakeScreen::press(input);
    // A held key goes on seeking.
    return std::ranges::any_of(std::array{action::left, action::right}, [&](const auto& way) {
        return is_among(way, input.meanings) && is_among(way, held()) && act(way, input);
    });
}

bool ReplayScreen::point(const shell::PointerEvent& pointer) {
    using Kind = shell::PointerEvent::Kind;
    const scene::Rect& bar = hud_layout().timeline;
    if (pointer.kind == Kind::pressed) drags_timeline_ = bar.contains(pointer.at);
    if (pointer.kind == Kind::released) drags_timeline_ = false;
    if (!drags_timeline_) return SnakeScreen::point(pointer);
    const double share = std::clamp<double>((pointer.at.x - bar.corner.x) / bar.size.x, 0, 1);
    seek(static_cast<int>(std::lround(share * timeline_.size())));
    return true;
}

bool ReplayScreen::act(const base::Action& meaning, const shell::InputEvent& input) {
    if (meaning == action::recall) {
        services_.screens.pop();
    } else if (meaning == action::left || meaning == action::right) {
        const int stride = std::max(timeline_.size() / 20, 1);
        seek(round_.game().steps() + (meaning == action::left ? -stride : stride));
    } else {
        return SnakeScreen::act(meaning, input);
    }
    return true;
}

void ReplayScreen::play_again() {
    seek(0);
    run();
}

void ReplayScreen::show(const scene::Stage& stage, const ui::Canvas& canvas, ui::Hud& hud) {
    show_round(stage, canvas, hud);
    const shell::KeyNames names = services_.controls.key_names();
    hud.timeline = static_cast<float>(round_.game().steps()) / std::max(timeline_.size(), 1);
    hud.hints.push_back(names.hint({action::left, action::right}, tr("Seek")));
    add_watching_hints(hud, tr("Replay"));
    if (hud.card) hud.card->hints = {names.hint({action::primary}, tr("Watch again"))};
    (hud.card ? hud.card->hints : hud.hints).push_back(names.hint({action::recall}, tr("Leave")));
}

void ReplayScreen::seek(int step) {
    stop_rewinding();
    go_to(std::clamp(step, 0, timeline_.size()));
    plan();
    if (phase() == Phase::over && !is_finished()) enter(Phase::paused);
    check_for_end();
}

}  // namespace snake3d::snake
