// A round's life on disk: it is saved as it is played, and then either kept or ended and ranked.
#pragma once

#include "snake3d/save/store.hpp"
#include "snake3d/snake/formats/replay.hpp"
#include "snake3d/snake/play/contests/contest.hpp"

namespace snake3d::snake {

/// A round as it now stands. In a rewind, the timeline runs on past the game.
struct RoundSoFar {
    const Timeline& timeline;
    const Game& game;
    const Contest& contest;
};

class Attempt {
public:
    /// `id` is that of a kept round, or else a new one.
    Attempt(std::string id, Assistance help, bool person_played)
        : id_(std::move(id)), help_(help), person_played_(person_played) {}

    Assistance assistance() const { return help_; }
    void note_person_played() { person_played_ = true; }
    /// Whether there is anything to lose by leaving it.
    bool has_progress(const RoundSoFar& round) const;
    Replay replay(const RoundSoFar& round) const;

    /// Saves it, if it has moved, so that it is kept should the program die.
    void autosave(save::Store& store, const RoundSoFar& round);
    /// What has been earned so far ends as a round of its own, to be ranked. The rest is not.
    void assist(save::Store& store, const RoundSoFar& round, Assistance help);
    /// Gives the round as it was saved, and its rank. Nothing happens a second time.
    struct Outcome {
        save::SavedRound round;
        std::optional<int> rank;
    };
    std::optional<Outcome> close(save::Store& store, const RoundSoFar& round,
                                 save::RoundStatus status);
    /// Keeps or drops what a contest has left to play for, once its round is over.
    void close_sequel(save::Store& store, save::RoundStatus status);

private:
    save::SavedRound snapshot(const RoundSoFar& round, save::RoundStatus status) const;

    std::string id_;
    Assistance help_;
    bool person_played_;
    bool is_open_ = true;
    std::optional<int> saved_steps_;
    std::optional<save::SavedRound> sequel_;
};

/// The score table in which such a round competes.
save::TableId table_of(const Setup& setup);
/// What the store needs to keep a round. `game` is where the replay ends.
save::SavedRound saved_round_of(const Replay& replay, const Game& game, std::string id);

}  // namespace snake3d::snake
