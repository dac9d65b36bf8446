// Many games by the autopilot, with no window.
#pragma once

#include <functional>

#include "snake3d/snake/rules/setup.hpp"

namespace snake3d::ai {

/// All but the two times depend only on the setup and the number of games.
struct BatchFigures {
    int games = 0;
    int won = 0;
    double mean_steps = 0;  ///< Over all games, won or not.
    int max_steps = 0;
    double us_per_move = 0;  ///< Processor time of the autopilot alone.
    double slowest_move_ms = 0;
};

/// Plays through the real rules, with a pilot for each player; a game in which nothing has been
/// eaten for very long ends as not won. `progress`, if set, is called on the calling thread as
/// games finish. With no number of `threads`, there is one for each core.
BatchFigures play_batch(const snake::Setup& setup, int games,
                        const std::function<void(int done)>& progress, int threads = 0);

}  // namespace snake3d::ai
