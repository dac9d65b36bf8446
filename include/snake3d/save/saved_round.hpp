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

enum class Life : std::uint8_t {
    live,   ///< Being played. It is kept if the program dies.
    kept,   ///< Left midway, to be continued by any copy of the game.
    ended,  ///< Owed to its table or, if it is unranked, to replays/.
};

struct SavedRound {
    std::string id;  ///< From fresh_name().
    Life life = Life::live;
    TableId table;
    std::string board;  ///< For the list of kept rounds.
    int points = 0;
    int length = 0;
    std::vector<int> splits;  ///< As in a Score.
    bool ranked = true;
    std::string contest;  ///< What else it is played for, if anything: the name of a record.
    Progress records;     ///< What it has earned. If it sets its contest's, its replay is kept.
    Contents replay;      ///< Empty in a game with no replays.

    // The store sets these.
    std::string date;
    std::uint64_t saved_at = 0;  ///< Microseconds since 1970.
};

}  // namespace snake3d::save
