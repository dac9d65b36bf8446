// A round's life on disk: it is saved as it is played, and then either kept or ended.
#include <utility>

#include "snake3d/save/file.hpp"
#include "snake3d/snake/formats/options.hpp"
#include "snake3d/snake/play/round_screen.hpp"
#include "snake3d/snake/play/snake_game.hpp"
#include "splits.hpp"
#include "words.hpp"

namespace snake3d::snake {

using save::Life;

save::SavedRound saved_round_of(const Replay& replay, const Game& game, std::string id) {
    const Setup& setup = replay.timeline.setup();
    return {.id = std::move(id),
            .life = Life::kept,
            .table = table_of(setup),
            .board = board_name(setup),
            .points = best_person(game).score,
            .length = best_person(game).length(),
            .ranked = !replay.assisted,
            .replay = [replay] { return write_replay(replay); }};
}

Replay RoundScreen::replay() const {
    Replay replay{timeline_, status(), is_assisted()};
    replay.timeline.truncate(round_.game().steps());
    return replay;
}

save::SavedRound RoundScreen::snapshot(Life life) const {
    save::SavedRound round = saved_round_of(replay(), round_.game(), id_);
    round.life = life;
    if (!autopilot_played_) round.contest = contest_->name();
    if (!person_played_) round.points = 0;  // The store keeps no round of 0.
    return round;
}

void RoundScreen::save_progress() {
    saved_at_ = ticks();
    if (life_ != Life::live || is_finished() || !person_played_) return;
    if (std::exchange(saved_steps_, round_.game().steps()) == round_.game().steps()) return;
    shell_.store().save_round(snapshot(Life::live));
}

void RoundScreen::keep() {
    leave(has_a_score_at_stake() ? Life::kept : Life::ended);
}

void RoundScreen::leave(Life life) {
    if (life_ != Life::live) return;
    life_ = life;
    save::Store& store = shell_.store();
    save::SavedRound round = snapshot(life);
    if (is_finished()) round.records = contest_->finish(round_.game(), help());
    if (round.ranked) round.splits = splits_of(timeline_, round_.game());
    standing_.rank = store.save_round(round);
    if (round_.game().steps() == 0) return;
    if (life == Life::ended) store.save_last_round(round.replay);
    if (const auto& file = owner_.launch().record) store.save_recording(*file, round.replay);
}

/// What has been earned so far ends as a round of its own, to be ranked. The rest is not.
void RoundScreen::assist() {
    const bool was_live = std::exchange(life_, Life::live) == Life::live;
    if (assisted_) return;
    save::SavedRound earned = saved_round_of({replay().timeline, status()}, round_.game(), id_);
    earned.life = Life::ended;
    assisted_ = true;
    id_ = save::fresh_name();
    saved_steps_ = 0;
    save_progress();  // First, so that the round is on disk under one id or the other.
    if (was_live) shell_.store().save_round(earned);
}

}  // namespace snake3d::snake
