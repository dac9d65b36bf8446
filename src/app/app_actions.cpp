// What a key or a gamepad button does.
#include <algorithm>

#include "pages.hpp"
#include "snake3d/app/app.hpp"

namespace snake3d::app {
namespace {

using base::Action;
using base::Motion;

/// The game's own keys come first; Tank's mean nothing elsewhere.
std::optional<Action> meaning_in(const Session& session, const std::vector<Action>& meanings) {
    for (const Action action : meanings) {
        if (session.takes(action)) return action;
    }
    const auto other = std::ranges::find_if_not(meanings, is_tank_action);
    return other == meanings.end() ? std::nullopt : std::optional(*other);
}

/// Seen from behind, a paddle's or a tank's left is the screen's right.
Action true_to_screen(Action action, const scene::Camera& camera) {
    const bool from_behind = (camera.facing * glm::vec3{1, 0, 0}).x < 0;
    if (!from_behind || (action != Action::left && action != Action::right)) return action;
    return action == Action::left ? Action::right : Action::left;
}

bool starts_retro(const Session& session, std::optional<Action> action, bool has_kept_round) {
    const bool reserved =
        action && (*action >= Action::next_view || *action == Action::menu ||
                   *action == Action::new_round || (*action == Action::recall && has_kept_round));
    return session.phase() == Phase::ready && session.is_retro() && !reserved;
}

}  // namespace

void App::strike(const Stroke& stroke) {
    if (stroke.motion == Motion::release) {
        held_.erase(stroke.source);
        return;
    }
    const bool fresh = stroke.motion == Motion::press;
    if (menu_.is_open()) {
        if (stroke.in_menu && (fresh || stroke.in_menu <= MenuKey::left)) {
            menu_.press(*stroke.in_menu);
        } else if (fresh) {
            std::ranges::for_each(stroke.meanings, [this](Action action) { act_anywhere(action); });
        }
        update_.picture_changed = true;
        return;
    }

    Session& session = arcade_.session();
    auto action = meaning_in(session, stroke.meanings);
    const bool seeks = session.is_replay() && (action == Action::left || action == Action::right);
    if (!fresh && !(seeks && held_.contains(stroke.source))) return;
    update_.picture_changed = true;
    if (starts_retro(session, action, arcade_.scorekeeper().kept_round().has_value())) {
        session.run();
        if (!action || !session.takes(*action)) return;
    }
    if (!action) return;
    if (session.snake() == nullptr) action = true_to_screen(*action, camera_.rig().camera());

    // The key that starts a game again, or ends a pause, is not also a held trigger.
    const bool only_goes_on = action == Action::primary &&
                              (session.phase() == Phase::over || session.phase() == Phase::paused);
    if (!only_goes_on) held_[stroke.source] = *action;
    taps_.set(static_cast<int>(*action));
    const int players = session.snake() != nullptr ? session.snake()->setup().players : 1;
    act(*action, stroke.pad ? player_of_pad(*stroke.pad, players) : 0);
}

void App::act(Action action, int player) {
    Session& session = arcade_.session();
    if (session.takes(action) && session.phase() != Phase::over) {
        const bool chased =
            camera_.viewpoint() == scene::Viewpoint::chase && player == 0 && action <= Action::left;
        const bool left_right = chased || settings().steering == save::Steering::left_right;
        hear(session.press({action, player}, {left_right, camera_.rig().quarter_turns()}));
        return;
    }
    if (act_anywhere(action) || (session.is_watched() && act_while_watching(action))) return;

    switch (action) {
        case Action::primary: go_on(); break;
        case Action::pause:
            if (session.phase() != Phase::ready) toggle_pause();
            break;
        case Action::new_round: arcade_.play_again(); break;
        case Action::menu: open_menu(); break;
        case Action::recall: recall(); break;
        case Action::rewind: arcade_.rewind(); break;
        case Action::next_view: camera_.next_view(); break;
        case Action::reset_camera: camera_.rig().reset(); break;
        default: break;  // The camera's keys act for as long as they are held.
    }
}

/// The keys that work in a menu too.
bool App::act_anywhere(Action action) {
    const auto flip = [&](bool save::Settings::*field) {
        const bool value = !(settings().*field);
        arcade_.change([&](save::Settings& settings) { settings.*field = value; });
    };
    switch (action) {
        case Action::fullscreen: flip(&save::Settings::fullscreen); break;
        case Action::screenshot: update_.wants_screenshot = true; break;
        case Action::statistics: shows_meter_ = !shows_meter_; break;
        case Action::mute:
            flip(&save::Settings::muted);
            arcade_.notices().add(settings().muted ? "Sound off" : "Sound on");
            break;
        case Action::quit: arcade_.quit(); break;
        default: return false;
    }
    return true;
}

bool App::act_while_watching(Action action) {
    Session& session = arcade_.session();
    const bool quicker = action == Action::up || action == Action::faster;
    if (quicker || action == Action::down || action == Action::slower) {
        session.snake()->change_pace(quicker ? 1 : -1);
        return true;
    }
    if (!session.is_replay() || (action != Action::left && action != Action::right)) return false;
    session.move_in_replay([&](SnakePlay& play) { play.skip(action == Action::left ? -1 : 1); });
    return true;
}

void App::go_on() {
    const Session& session = arcade_.session();
    if (session.phase() != Phase::over) {
        toggle_pause();
    } else if (!session.is_being_hammered()) {
        arcade_.play_again();
    }
}

void App::toggle_pause() {
    Session& session = arcade_.session();
    if (session.phase() == Phase::running) {
        session.pause();
    } else {
        session.run();
    }
}

void App::recall() {
    const Session& session = arcade_.session();
    if (session.is_replay()) {
        arcade_.stop_watching();
    } else if (session.phase() == Phase::over && session.snake() != nullptr) {
        arcade_.watch(session.snake()->replay());
    } else if (session.is_watched()) {
        arcade_.hand_over(Driver::people);
    } else if (session.phase() == Phase::ready && arcade_.scorekeeper().kept_round()) {
        arcade_.resume_kept_round();
    }
}

void App::open_menu() {
    arcade_.session().pause();
    held_.clear();
    drag_ = Drag::none;
    menu_.push(main_page({arcade_, menu_, local_key_name_}));
    hear({{base::Sound::menu_choose}});
}

}  // namespace snake3d::app
