#include "snake3d/snake/play/round_screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "snake3d/snake/ai/rival.hpp"
#include "snake3d/snake/formats/builtin_levels.hpp"
#include "snake3d/snake/play/actions.hpp"
#include "snake3d/snake/play/snake_game.hpp"
#include "words.hpp"

namespace snake3d::snake {
namespace {

using shell::Change;
using shell::Phase;

/// Gamepads go first to the players who have no keys.
int player_of_pad(int pad, int players) {
    std::vector<int> order{2, 3, 1, 0};
    std::erase_if(order, [&](int player) { return player >= players; });
    return order[pad % order.size()];
}

bool is_same_board(const save::TableId& a, const save::TableId& b) {
    return std::ranges::all_of(std::array{"mode", "level", "size"}, [&](const char* part) {
        return a.key.value(part, base::Json()) == b.key.value(part, base::Json());
    });
}

/// Not a key with a job of its own, nor Shift, Ctrl, Alt or Super on the way to a shortcut.
bool is_any_key(const shell::InputEvent& input) {
    constexpr base::Key left_shift{340};
    const auto has_a_job = [](const base::Action& meaning) {
        return is_among(meaning, action::view) || is_among(meaning, action::anywhere) ||
               meaning == action::menu || meaning == action::new_round;
    };
    return input.motion == base::Motion::press && input.key < left_shift &&
           std::ranges::none_of(input.meanings, has_a_job);
}

}  // namespace

RoundScreen::RoundScreen(SnakeGame& owner, Replay so_far, Driver driver, std::string id)
    : SnakeScreen(owner.shell(), so_far.timeline, so_far.timeline.size()),
      owner_(owner),
      driver_(driver),
      pilots_(setup().players),
      id_(std::move(id)),
      assisted_(so_far.assisted || driver == Driver::autopilot),
      person_played_(timeline_.size() > 0),
      saved_steps_(timeline_.size()) {}

bool RoundScreen::press(const shell::InputEvent& input) {
    const bool continues = offered_round() != nullptr && is_among(action::recall, input.meanings);
    if (phase() != Phase::ready || look() != Look::retro || continues || !is_any_key(input)) {
        return SnakeScreen::press(input);
    }
    run();
    for (const base::Action& meaning : input.meanings) steer(meaning, input);
    return true;
}

void RoundScreen::handle(Change change) {
    SnakeScreen::handle(change);
    if (change == Change::opened) standing_.open(shell_, table());
    if (change == Change::closed) leave(save::Life::ended);
    if (change == Change::quitting) keep();
}

void RoundScreen::advance(base::Duration elapsed) {
    round_.set_relaxed(is_relaxed());
    round_.set_dashing(!is_watched() && is_among(action::dash, held()));
    if (is_relaxed() && !is_finished() && (phase() == Phase::running || points() > 0)) assist();
    SnakeScreen::advance(elapsed);
    if (!is_assisted()) standing_.follow(shell_, points(), now());

    if (phase() == Phase::over) {
        leave(save::Life::ended);
        const std::optional<int> winner = round_.game().winner();
        if (!std::exchange(tallied_, true) && winner) ++owner_.wins[*winner];
    } else if (ticks() - saved_at_ >= base::ticks_per_second) {
        save_progress();
    }
}

void RoundScreen::hand_over(Driver driver) {
    assist();
    driver_ = driver;
    pilots_.assign(setup().players, {});
    if (driver == Driver::autopilot) {
        run();
    } else {
        round_.reset_speed();
        for (int i = 0; i < setup().players; ++i) round_.plan(i, Turn::none);
        pause();
    }
    plan();
}

bool RoundScreen::act(const base::Action& meaning, const shell::InputEvent& input) {
    if (meaning == action::rewind && round_.game().steps() > 0) assist();
    if (meaning == action::recall) return recall();
    return meaning == action::dash || steer(meaning, input) || SnakeScreen::act(meaning, input);
}

/// Acts at once, not at the next tick, so that the very next frame shows it.
bool RoundScreen::steer(const base::Action& meaning, const shell::InputEvent& input) {
    const bool second = setup().players > 1 && is_among(meaning, action::second_arrows);
    const auto& arrows = second ? action::second_arrows : action::arrows;
    if (is_watched() || phase() == Phase::over || !is_among(meaning, arrows)) return false;
    run();

    const int player = second ? 1 : input.pad ? player_of_pad(*input.pad, setup().players) : 0;
    const auto arrow = static_cast<Heading>(std::ranges::find(arrows, meaning) - arrows.begin());
    const shell::CameraControl& camera = shell_.camera();
    const bool left_right = shell_.settings().steering == shell::Steering::left_right ||
                            (setup().players == 1 && camera.viewpoint == scene::Viewpoint::chase);
    // Turning left or right is what that arrow would ask of a snake that heads up.
    const auto turn = turn_between(Heading::up, arrow);
    const bool turns = left_right
                           ? turn && round_.steer(player, *turn)
                           : round_.steer(player, rotated(arrow, camera.rig.quarter_turns()));
    if (turns) shell_.play({base::Sound::turn, pan_of(player)});
    return true;
}

bool RoundScreen::recall() {
    if (phase() == Phase::over) {
        owner_.watch(replay());
    } else if (is_watched()) {
        hand_over(Driver::people);
    } else if (const save::SavedRound* kept = offered_round()) {
        owner_.continue_round(kept->id);
    }
    return true;
}

void RoundScreen::plan() {
    const State& state = round_.state();
    for (int i = 0; i < state.snake_count() && !is_finished(); ++i) {
        if (state.snakes[i].crash) continue;
        if (i >= setup().players) {
            round_.plan(i, ai::rival_turn(state, i, setup().strength));
        } else if (driver_ == Driver::autopilot) {
            round_.plan(i, pilots_[i].choose(state, i));
        }
    }
}

void RoundScreen::note_turns(const Turns& turns) {
    timeline_.push(turns);
    if (driver_ == Driver::people) person_played_ = true;
}

void RoundScreen::rewound() {
    timeline_.truncate(round_.game().steps());
    save_progress();
}

void RoundScreen::pause() {
    SnakeScreen::pause();
    save_progress();
}

void RoundScreen::play_again() {
    owner_.new_round(driver_);
}

SnakeScene RoundScreen::scene() const {
    SnakeScene seen = SnakeScreen::scene();
    if (is_watched() && !is_rewinding() && !is_finished())
        seen.planned_path = pilots_.front().planned_path();
    return seen;
}

void RoundScreen::show(const scene::Stage& stage, const ui::Canvas& canvas, ui::Hud& hud) {
    SnakeScreen::show(stage, canvas, hud);
    const shell::KeyNames names = shell_.key_names();
    if (hud.card) word_end_card(*hud.card);
    if (is_watched()) {
        add_watching_hints(hud, "Autopilot");
        if (!hud.card) hud.hints.push_back(names.hint({action::recall}, "Take over"));
        return;
    }
    if (is_assisted()) {
        hud.right.push_back({"Unranked"});
    } else {
        standing_.describe(hud, points(), now());
    }
    if (phase() == Phase::paused) {
        if (!is_rewinding()) hud.banner = "Paused";
        hud.hints = {
            names.hint({action::left, action::up, action::down, action::right}, "Steer on")};
    }
    if (phase() != Phase::ready) return;
    hud.hints = starting_hints(setup().players, look(), names);
    if (setup().level) hud.banner = setup().level->title;
    if (const save::SavedRound* kept = offered_round()) {
        const char* which = is_same_board(kept->table, table()) ? "here" : "the latest";
        hud.hints.push_back(
            names.hint({action::recall},
                       fmt::format("Continue {}: {}, score {}", which, kept->board, kept->points)));
    }
}

void RoundScreen::word_end_card(ui::Card& card) const {
    if (setup().snake_count() > 1) {
        std::string tally;
        for (int i = 0; i < setup().snake_count(); ++i) {
            tally += fmt::format("{}{}: {}", i > 0 ? "    " : "", snake_name(round_.game(), i),
                                 owner_.wins[i]);
        }
        card.lines = {"Rounds won", tally};
    } else if (setup().level && standing_.rank) {
        const Medal medal = medal_for(*setup().level, points());
        if (medal != Medal::none) card.lines.back() += fmt::format(", worth {}", name(medal));
    }
    if (is_assisted()) card.lines.emplace_back("Assisted, so not ranked");
    card.hints.push_back(shell_.key_names().hint({action::rewind}, "Rewind"));
    card.hints.push_back(shell_.key_names().hint({action::recall}, "Watch"));
}

bool RoundScreen::is_relaxed() const {
    return shell_.settings().relaxed && driver_ == Driver::people && setup().snake_count() == 1;
}

int RoundScreen::points() const {
    return best_person(round_.game()).score;
}

/// Before a new round starts: the newest that was kept on this board, or else the newest of all.
const save::SavedRound* RoundScreen::offered_round() const {
    const std::vector<save::SavedRound>& kept = shell_.store().kept_rounds();
    if (phase() != Phase::ready || timeline_.size() > 0 || kept.empty()) return nullptr;
    const auto here = std::ranges::find_if(
        kept, [&](const save::SavedRound& round) { return is_same_board(round.table, table()); });
    return here != kept.end() ? &*here : &kept.front();
}

}  // namespace snake3d::snake
