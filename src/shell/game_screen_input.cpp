// What keys and the mouse do in every game.
#include <utility>

#include "snake3d/shell/game_screen.hpp"
#include "snake3d/shell/pages.hpp"

namespace snake3d::shell {
namespace {

using base::Motion;
namespace action = base::action;

/// Shares of the window's height.
constexpr float drag_threshold = 0.008F;
constexpr float radians_per_window = 2.4F;

}  // namespace

bool GameScreen::press(const InputEvent& input) {
    if (opens_a_card(input)) return true;
    if (input.motion == Motion::release) held_.erase(input.source);
    if (input.motion != Motion::press) return false;
    for (const base::Action& meaning : input.meanings) {
        held_.insert_or_assign(input.source, meaning);
        if (!perform(meaning, input)) continue;
        taps_.push_back(meaning);
        return true;
    }
    held_.erase(input.source);
    return false;
}

bool GameScreen::perform(const base::Action& meaning, const InputEvent& input) {
    if (act(meaning, input)) return true;
    if (meaning == action::new_round || (meaning == action::primary && phase_ == Phase::over)) {
        play_again();
    } else if (meaning == action::primary || meaning == action::pause) {
        if (is_under_way()) {
            pause();
        } else if (phase_ == Phase::paused || meaning == action::primary) {
            run();
        }
    } else if (meaning == action::menu) {
        open_main_menu(services_, table());
    } else if (meaning == action::cards) {
        open_main_menu(services_, table(), Focus::on_cards);
    } else if (meaning == action::next_view) {
        services_.display.camera.next_view();
    } else if (meaning == action::reset_camera) {
        services_.display.camera.rig.reset();
    } else {
        return is_among(meaning, action::flight);  // These act for as long as they are held.
    }
    return true;
}

bool GameScreen::point(const PointerEvent& pointer) {
    using Kind = PointerEvent::Kind;
    if (is_at_title_menu() && title_menu_->point(pointer)) return true;
    scene::Rig& rig = services_.display.camera.rig;
    if (pointer.kind == Kind::wheel) {
        rig.zoom(pointer.notches);
    } else if (pointer.kind == Kind::pressed) {
        drag_ = Drag::undecided;
        drag_from_ = pointer.at;
    } else if (pointer.kind == Kind::moved) {
        const glm::vec2 moved = (pointer.at - drag_from_) / services_.display.pixels.y;
        if (drag_ == Drag::undecided && glm::length(moved) > drag_threshold) drag_ = Drag::camera;
        if (drag_ != Drag::camera) return false;
        rig.look(moved * radians_per_window * (services_.settings->mouse_sensitivity / 100.0F));
        drag_from_ = pointer.at;
    } else if (std::exchange(drag_, Drag::none) == Drag::undecided) {
        const auto button = std::ranges::find_if(
            hud_layout_.buttons, [&](const auto& each) { return each.first.contains(pointer.at); });
        if (button == hud_layout_.buttons.end()) {
            click();
        } else {
            perform(button->second);
        }
    }
    return true;
}

/// Pausing brings the menu's button up.
void GameScreen::click() {
    pause();
}

std::vector<base::Action> GameScreen::held() const {
    std::vector<base::Action> actions;
    for (const auto& [source, meaning] : held_) actions.push_back(meaning);
    return actions;
}

}  // namespace snake3d::shell
