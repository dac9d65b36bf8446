#include "snake3d/snake/play/round_screen.hpp"

#include <algorithm>
#include <utility>

#include "snake3d/snake/ai/rival.hpp"
#include "snake3d/snake/play/actions.hpp"
#include "snake3d/snake/play/snake_game.hpp"
#include "splits.hpp"
#include "words.hpp"

namespace snake3d::snake {
namespace {

using namespace std::chrono_literals;
using shell::Change;
using shell::Phase;

/// Gamepads go first to the players who have no keys.
int player_of_pad(int pad, int players) {
    std::vector<int> order{2, 3, 1, 0};
    std::erase_if(order, [&](int player) { return player >= players; });
    return order[pad % order.size()];
}

/// Not a key with a job of its own, nor Shift, Ctrl, Alt or Super on the way to a shortcut.
bool is_any_key(const shell::InputEvent& input) {
    const auto has_a_job = [](const base::Action& meaning) {
        return is_among(meaning, action::view) || is_among(meaning, action::anywhere) ||
               meaning == action::menu || meaning == action::new_round || meaning == action::cards;
    };
    return input.motion == base::Motion::press && !(input.key && is_modifier(*input.key)) &&
           std::ranges::none_of(input.meanings, has_a_job);
}

}  // namespace

RoundScreen::RoundScreen(SnakeGame& owner, std::shared_ptr<Contest> contest, const Replay& so_far,
                         Driver driver, std::string id)
    : SnakeScreen(owner.shell(), so_far.timeline, so_far.timeline.size(), owner.skin()),
      owner_(owner),
      contest_(std::move(contest)),
      driver_(driver),
      pilots_(setup().players),
      id_(std::move(id)),
      assisted_(so_far.assisted || driver == Driver::autopilot),
      autopilot_played_(driver == Driver::autopilot),
      person_played_(timeline_.size() > 0),
      saved_steps_(timeline_.size()) {
    if (contest_->counts_down() && driver == Driver::people) countdown_ = counts * count_length;
}

bool RoundScreen::press(const shell::InputEvent& input) {
    if (opens_a_card(input)) return true;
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
    if (change == Change::uncovered) skin_ = owner_.skin();
    if (change == Change::closed) leave(save::Life::ended);
    if (change == Change::quitting) keep();
}

void RoundScreen::advance(base::Duration elapsed) {
    round_.set_relaxed(is_relaxed());
    round_.set_dashing(!is_watched() && is_among(action::dash, held()));
    if (is_relaxed() && !is_finished() && (phase() == Phase::running || points() > 0)) assist();
    SnakeScreen::advance(count_down(elapsed) ? 0s : elapsed);
    if (!is_assisted()) follow_standing();
    if (phase() == Phase::over) leave(save::Life::ended);
    if (phase() != Phase::ready) contest_->follow(round_.game(), help(), now());
    if (ticks() - saved_at_ >= base::ticks_per_second) save_progress();
}

void RoundScreen::follow_standing() {
    const Game& game = round_.game();
    if (!game.rules().goal) {
        if (setup().players == 1) standing_.follow(shell_, points(), now());
    } else if (has_passed_split(game, standing_.splits_passed()) &&
               !game.state().board->level().burrow) {
        standing_.pass_split(milliseconds_of(game), now());
    }
}

void RoundScreen::hand_over(Driver driver) {
    assist();
    driver_ = driver;
    autopilot_played_ = true;
    countdown_ = 0s;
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
    if ((phase() == Phase::over || meaning == action::cards) && contest_->act(meaning)) return true;
    if (phase() == Phase::ready && is_among(meaning, action::flight)) flew_before_steering_ = true;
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
    pads_[player] = input.pad;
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
    owner_.play(contest_, driver_);
}

SnakeScene RoundScreen::scene() const {
    SnakeScene seen = SnakeScreen::scene();
    if (is_watched() && !is_rewinding() && !is_finished())
        seen.planned_path = pilots_.front().planned_path();
    return seen;
}

bool RoundScreen::is_relaxed() const {
    return shell_.settings().relaxed && driver_ == Driver::people && setup().snake_count() == 1;
}

int RoundScreen::points() const {
    return best_person(round_.game()).score;
}

Help RoundScreen::help() const {
    if (autopilot_played_) return Help::autopilot;
    return is_assisted() ? Help::some : Help::none;
}

/// True while it lasts. Turns can already be queued.
bool RoundScreen::count_down(base::Duration elapsed) {
    if (countdown_ <= 0s || phase() != Phase::running) return false;
    const bool begins = countdown_ == counts * count_length;
    const auto before = (countdown_ - 1ns) / count_length;
    countdown_ -= begins ? 1ns : std::min(elapsed, count_length);
    if (countdown_ <= 0s) {
        shell_.play({base::Sound::go});
    } else if (begins || (countdown_ - 1ns) / count_length != before) {
        shell_.play({base::Sound::countdown});
    }
    return true;
}

}  // namespace snake3d::snake
