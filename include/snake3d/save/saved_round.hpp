// A round of any game, as it is handed over to be saved.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "snake3d/save/progress.hpp"
#include "snake3d/save/scores.hpp"

namespace snake3d::save {

/// Makes a file's bytes. It runs on the store's thread, so it must own what it reads.
using Contents = std::function<std::string()>;

inline constexpr int max_kept_rounds = 20;

enum class RoundStatus : std::uint8_t {
    live,   ///< Being played. It is kept if the program dies.
    kept,   ///< Left midway, to be continued by any copy of the game.
    ended,  ///< Owed to its table or, if it is unranked, to replays/.
};

/// What a round is played for, besides its table. Only its game knows what the numbers mean.
struct ContestState {
    std::string kind;
    std::vector<int> numbers;
};

struct SavedRound {
    std::string id;  ///< From fresh_name().
    RoundStatus status = RoundStatus::live;
    TableId table;
    bool has_progress = false;  ///< Leaving it would lose something, even with no points.
    int points = 0;
    int length = 0;
    std::vector<int> splits;  ///< As in a Score.
    bool ranked = true;
    ContestState contest;
    std::string record;     ///< The one that its best replay is kept for, if any.
    Progress records;       ///< What it earns if it ends here.
    Contents replay;        ///< Empty in a game with no replays.
    Contents replay_start;  ///< Any part before that which never changes, and so is written once.

    // The store sets these.
    std::string date;
    std::uint64_t saved_at = 0;  ///< Microseconds since 1970.

    Contents whole_replay() const {
        if (!replay_start) return replay;
        return [start = replay_start, rest = replay] { return start() + rest(); };
    }
};

}  // namespace snake3d::save
