#include "snake3d/snake/play/screens/round_screen.hpp"

#include <algorithm>
#include <utility>

#include "contests/race.hpp"
#include "snake3d/base/text.hpp"
#include "snake3d/snake/ai/rival.hpp"
#include "snake3d/snake/options/option_json.hpp"
#include "snake3d/snake/play/actions.hpp"
#include "snake3d/snake/play/contests/contests.hpp"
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

/// Not a key with a job of its own, nor Shift, Ctrl, Alt or Super on the way to a shortcut.
bool is_any_key(const shell::InputEvent& input) {
    const auto has_a_job = [](const base::Action& meaning) {
        return is_among(meaning, action::view) || is_among(meaning, action::anywhere) ||
               meaning == action::menu || meaning == action::new_round || meaning == action::cards;
    };
    return input.motion == base::Motion::press && !(input.key && is_modifier(*input.key)) &&
           std::ranges::none_of(input.meanings, has_a_job);
}

bool is_same_board(const save::TableId& a, const save::TableId& b) {
    const auto board_of = [](const save::TableId& table) {
        OptionValues key = parse_values(table.key);
        return std::array{key["mode"], key["level"], key["size"]};
    };
    return board_of(a) == board_of(b);
}

}  // namespace

RoundScreen::RoundScreen(SnakeGame& owner, std::unique_ptr<Contest> contest, const Replay& start,
                         Driver driver, std::string id)
    : SnakeScreen(owner.services(), start.timeline, start.timeline.size(), owner.skin(),
                  contest->counts_down()),
      owner_(owner),
      contest_(std::move(contest)),
      driver_(driver),
      attempt_(std::move(id),
               driver == Driver::autopilot ? Assistance::autopilot
               : start.assisted            ? Assistance::some
                                           : Assistance::none,
               timeline_.size() > 0),
      pilots_(setup().players) {}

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
    if (change == Change::opened)
        best_ = shell::PersonalBest(services_.store.scores().table(table()));
    if (change == Change::uncovered) skin_ = owner_.skin();
    if (change == Change::quitting) keep();
    if (change != Change::closed) return;
    close(save::RoundStatus::ended);
    attempt_.close_sequel(services_.store, save::RoundStatus::ended);
}

void RoundScreen::advance(base::Duration elapsed) {
    const Game& game = round_.game();
    round_.set_relaxed(is_relaxed());
    round_.set_dashing(!is_watched() && is_among(action::dash, held()));
    if (is_relaxed() && !is_finished() && (is_under_way() || best_person(game).score > 0)) {
        attempt_.assist(services_.store, so_far(), Assistance::some);
    }
    const int steps_before = game.steps();
    SnakeScreen::advance(elapsed);
    if (!is_watched() && game.steps() > steps_before) attempt_.note_person_played();

    if (!is_assisted()) follow_best();
    if (phase() == Phase::over) close(save::RoundStatus::ended);
    if (phase() != Phase::ready) contest_->follow(round_, attempt_.assistance(), now());
    if (phase() == Phase::running ? ticks() - saved_at_ >= base::ticks_per_second
                                  : !is_rewinding()) {
        saved_at_ = ticks();
        attempt_.autosave(services_.store, so_far());
    }
}

void RoundScreen::follow_best() {
    const Game& game = round_.game();
    if (!game.rules().goal) {
        if (setup().players == 1) best_.follow(services_.feedback, best_person(game).score, now());
    } else if (has_passed_split(game, best_.splits_passed()) &&
               !game.state().board->level().burrow) {
        best_.pass_split(milliseconds_of(game), now());
    }
}

void RoundScreen::keep() {
    close(has_progress() ? save::RoundStatus::kept : save::RoundStatus::ended);
    attempt_.close_sequel(services_.store, save::RoundStatus::kept);
}

void RoundScreen::close(save::RoundStatus status) {
    save::Store& store = services_.store;
    const auto outcome = attempt_.close(store, so_far(), status);
    if (!outcome) return;
    best_.rank = outcome->rank;
    if (round_.game().steps() == 0) return;
    if (status == save::RoundStatus::ended) store.save_last_round(outcome->round.whole_replay());
    if (const auto& file = owner_.launch().record)
        store.save_recording(*file, outcome->round.whole_replay());
}

void RoundScreen::hand_over(Driver driver) {
    attempt_.assist(services_.store, so_far(), Assistance::autopilot);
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
    if (meaning == action::rewind && round_.game().steps() > 0) {
        attempt_.assist(services_.store, so_far(), Assistance::some);
    }
    if (contest_->act(meaning, round_.game())) return true;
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
    const shell::CameraControl& camera = services_.display.camera;
    const bool left_right = services_.settings->steering == shell::Steering::left_right ||
                            (setup().players == 1 && camera.viewpoint == scene::Viewpoint::chase);
    // Turning left or right is what that arrow would ask of a snake that heads up.
    const auto turn = turn_between(Heading::up, arrow);
    const bool turns = left_right
                           ? turn && round_.steer(player, *turn)
                           : round_.steer(player, rotated(arrow, camera.rig.quarter_turns()));
    if (turns) services_.feedback.play({base::Sound::turn, pan_of(player)});
    return true;
}

bool RoundScreen::recall() {
    if (phase() == Phase::over) {
        owner_.watch(attempt_.replay(so_far()));
    } else if (is_watched()) {
        hand_over(Driver::people);
    } else if (const save::SavedRound* kept = offered_round()) {
        owner_.continue_round(kept->id);
    }
    return true;
}

void RoundScreen::plan() {
    timeline_.truncate(round_.game().steps());  // After a rewind.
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

void RoundScreen::play_again() {
    owner_.play(next_contest(), driver_);
}

bool RoundScreen::is_relaxed() const {
    return services_.settings->relaxed && driver_ == Driver::people && setup().snake_count() == 1;
}

void RoundScreen::show(const scene::Stage& stage, const ui::Canvas& canvas, ui::Hud& hud) {
    const bool has_plan = is_watched() && !is_rewinding() && !is_finished();
    show_round(stage, canvas, hud, has_plan ? pilots_.front().planned_path() : std::vector<Cell>{});
    const shell::KeyNames names = services_.controls.key_names();
    if (hud.card) {
        if (is_assisted()) hud.card->lines.push_back(tr("Assisted, so not ranked"));
        hud.card->hints.push_back(names.hint({action::rewind}, tr("Rewind")));
        hud.card->hints.push_back(names.hint({action::recall}, tr("Watch")));
    }
    if (is_watched()) {
        add_watching_hints(hud, tr("Autopilot"));
        if (!hud.card) hud.hints.push_back(names.hint({action::recall}, tr("Take over")));
        return;
    }
    if (is_assisted()) {
        hud.right.push_back({tr("Unranked")});
    } else if (setup().players == 1) {
        best_.describe(hud, best_person(round_.game()).score, now());
    }
    if (phase() == Phase::ready) word_start(hud);
    contest_->show(stage, hud, round_.game());

    if (phase() == Phase::paused) {
        hud.banner = is_rewinding() ? tr("Rewinding") : tr("Paused");
        hud.hints = {names.hint(action::steering, tr("Steer on"))};
        if (setup().snake_count() == 1)
            hud.hints.push_back(names.hint({action::dash}, tr("Dash, held")));
    }
    if (phase() == Phase::running && round_.is_waiting())
        hud.hints = {names.hint(action::steering, tr("Steer away"))};
}

void RoundScreen::word_start(ui::Hud& hud) const {
    const shell::KeyNames names = services_.controls.key_names();
    hud.hints = starting_hints(setup().players, look(), names);
    hud.advice = advice_on(setup());
    if (is_at_title_menu()) {
        std::erase_if(hud.hints,
                      [](const ui::Hint& hint) { return hint.action == action::next_view; });
        hud.hints.push_back(names.hint({action::cards}, tr("Cards")));
    } else {
        hud.banner = tr_data(title_of(setup()));
    }

    const save::Store& store = services_.store;
    if (flew_before_steering_ && store.scores().tables.empty() && store.kept_rounds().empty()) {
        hud.advice = tr(
            "That key flies the camera: steer with the arrows. Settings can make WASD steer too.");
    }
    if (const save::SavedRound* kept = offered_round()) {
        const Message offer = is_same_board(kept->table, table())
                                  ? N_("Continue here: {board}, {standing}")
                                  : N_("Continue the latest: {board}, {standing}");
        const std::string board = board_name(parse_values(kept->table.key), kept->table.title);
        hud.hints.resize(std::min<std::size_t>(hud.hints.size(), setup().players));
        hud.hints.push_back(names.hint(
            {action::recall},
            tr(offer, {{"board", base::printable(board)}, {"standing", standing_of(*kept)}})));
    }
}

/// Before a new round starts: the newest that was kept on this board, or else, in free play,
/// the newest of all.
const save::SavedRound* RoundScreen::offered_round() const {
    const std::vector<save::SavedRound>& kept = services_.store.kept_rounds();
    if (phase() != Phase::ready || timeline_.size() > 0 || has_progress() || kept.empty())
        return nullptr;
    const auto here = std::ranges::find_if(
        kept, [&](const save::SavedRound& round) { return is_same_board(round.table, table()); });
    if (here != kept.end()) return &*here;
    return is_set_challenge() ? nullptr : &kept.front();
}

}  // namespace snake3d::snake
