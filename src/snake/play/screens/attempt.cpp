#include "snake3d/snake/play/screens/attempt.hpp"

#include <algorithm>
#include <utility>

#include "contests/race.hpp"
#include "snake3d/save/file.hpp"
#include "snake3d/snake/options/option_json.hpp"
#include "words.hpp"

namespace snake3d::snake {

using save::RoundStatus;

save::TableId table_of(const Setup& setup) {
    return {"snake", with_values("{}", table_key_of(setup)), title_of(setup)};
}

save::SavedRound saved_round_of(const Replay& replay, const Game& game, std::string id) {
    return {.id = std::move(id),
            .status = RoundStatus::kept,
            .table = table_of(replay.timeline.setup()),
            .has_progress = true,
            .points = best_person(game).score,
            .length = best_person(game).length(),
            .ranked = !replay.assisted,
            .replay = [replay] { return write_play(replay); },
            .replay_start = [setup = replay.timeline.setup()] { return write_setup(setup); }};
}

bool Attempt::has_progress(const RoundSoFar& round) const {
    if (round.game.over()) return false;
    if (help_ != Assistance::autopilot && round.contest.has_progress(round.game)) return true;
    const auto people = std::span(round.game.state().snakes).first(round.game.rules().people);
    return person_played_ && std::ranges::any_of(people, [](const Snake& snake) {
               return snake.score > 0 || snake.eaten > 0 || snake.has_gem;
           });
}

Replay Attempt::replay(const RoundSoFar& round) const {
    Replay recorded{round.timeline, round.game.status(), help_ != Assistance::none};
    recorded.timeline.truncate(round.game.steps());
    return recorded;
}

void Attempt::autosave(save::Store& store, const RoundSoFar& round) {
    if (!is_open_ || round.game.over() || (!person_played_ && !has_progress(round))) return;
    if (std::exchange(saved_steps_, round.game.steps()) == round.game.steps()) return;
    store.save_round(snapshot(round, RoundStatus::live));
}

void Attempt::assist(save::Store& store, const RoundSoFar& round, Assistance help) {
    const bool was_open = std::exchange(is_open_, true);
    if (help_ == Assistance::none) {
        const save::SavedRound earned = snapshot(round, RoundStatus::ended);
        help_ = help;
        id_ = save::fresh_name();
        saved_steps_.reset();
        autosave(store, round);  // First, so that the round is on disk under one id or the other.
        if (was_open) store.save_round(earned);
    }
    help_ = std::max(help_, help);
    close_sequel(store, RoundStatus::ended);
}

std::optional<Attempt::Outcome> Attempt::close(save::Store& store, const RoundSoFar& round,
                                               RoundStatus status) {
    if (!std::exchange(is_open_, false)) return std::nullopt;
    save::SavedRound saved = snapshot(round, status);
    if (saved.ranked) saved.splits = splits_of(round.timeline, round.game);

    if (round.game.over() && help_ != Assistance::autopilot &&
        round.contest.has_progress(round.game)) {
        Replay fresh{round.timeline};
        fresh.timeline.truncate(0);
        const Game start = fresh.timeline.game_at(0);
        fresh.claimed = start.status();
        sequel_ = saved_round_of(fresh, start, save::fresh_name());
        sequel_->status = RoundStatus::live;
        sequel_->contest = saved.contest;
        store.save_round(*sequel_);
    }
    return Outcome{saved, store.save_round(saved)};
}

void Attempt::close_sequel(save::Store& store, RoundStatus status) {
    if (!sequel_) return;
    sequel_->status = status;
    store.save_round(*sequel_);
    sequel_.reset();
}

save::SavedRound Attempt::snapshot(const RoundSoFar& round, RoundStatus status) const {
    save::SavedRound saved = saved_round_of(replay(round), round.game, id_);
    saved.status = status;
    saved.has_progress = has_progress(round);
    if (!person_played_) saved.points = 0;
    if (help_ == Assistance::autopilot) return saved;
    saved.contest = round.contest.state(round.game);
    saved.record = round.contest.record();
    saved.records = round.contest.records(round.game, help_);
    return saved;
}

}  // namespace snake3d::snake
