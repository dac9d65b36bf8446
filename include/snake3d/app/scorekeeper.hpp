// What becomes of a round: its rank, its replay, the tally, and the round kept for next time.
#pragma once

#include <array>
#include <filesystem>
#include <optional>

#include "snake3d/app/session.hpp"
#include "snake3d/save/store.hpp"

namespace snake3d::app {

/// How one round stands against the score table.
struct Standing {
    int best = 0;  ///< Before this round.
    std::optional<double> beaten_at;
    std::optional<int> rank;
    bool banked = false;  ///< Its score has gone to the table, or never will.
    bool tallied = false;
    bool closed = false;  ///< Its end has been dealt with.
};

class Scorekeeper {
public:
    Scorekeeper(save::Store& store, std::optional<std::filesystem::path> record);

    void begin(const Session& session);

    /// Call after the session has moved. Returns the cue for a new best.
    base::Cues follow(const Session& session);

    /// Ranks the score so far: the round is over, given up, or about to be assisted.
    void bank(const Session& session);

    /// The round makes way for another.
    void leave(const Session& session);

    /// The program is ending: a round of Snake is kept, to be continued.
    void quit(const Session& session);

    const std::optional<snake::Replay>& kept_round() const { return kept_; }
    void begin_kept_round(const Session& session);

    const Standing& standing() const { return standing_; }
    const std::array<int, snake::max_snakes>& wins() const { return wins_; }
    void reset_wins() { wins_ = {}; }

private:
    std::optional<snake::Replay> read_kept_round();
    bool keep(const SnakePlay& play);
    void save_replay(const SnakePlay& play);
    std::optional<int> rank(const SnakePlay& play);

    save::Store& store_;
    std::optional<std::filesystem::path> record_;
    bool can_keep_ = true;  // Not while a newer version's round is in the way.
    std::optional<snake::Replay> kept_;
    std::optional<snake::Replay> resumed_;  // What the present round went on from, if still kept.
    Standing standing_;
    std::array<int, snake::max_snakes> wins_{};
};

/// The best score among the people in a round.
int points_of(const Session& session);

}  // namespace snake3d::app
