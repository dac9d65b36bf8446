// The autopilot: a position goes in, a turn comes out. docs/autopilot.md says why it cannot lose.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "snake3d/snake/ai/planner.hpp"
#include "snake3d/snake/rules/state.hpp"

namespace snake3d::ai {

/// Steers one snake. It may be handed any position at any time.
class Pilot {
public:
    /// Call once before each step.
    snake::Turn choose(const snake::State& state, int snake);

    /// The cells ahead up to the food, from the one that the last choice leads to; 400 at most.
    std::vector<snake::Cell> planned_path() const;

    /// Whether the game is as good as won, if the pilot is left to steer.
    bool is_sure_to_win() const { return cycle_.has_value(); }

private:
    /// Enough of a position to tell, in constant time, whether it is the one expected.
    struct Glimpse {
        Cell head = 0;
        Cell neck = 0;
        Cell tail = 0;
        int length = 0;
        std::optional<Cell> food;

        bool operator==(const Glimpse&) const = default;
    };

    static Glimpse glimpse_of(const snake::State& state, int snake);
    bool is_expected(const Glimpse& now) const;
    void start_afresh(const snake::State& state, int snake);
    void think(const snake::State& state, int snake);
    void ride_cycle(const snake::Snake& snake, Cell food);
    void do_best(const snake::State& state, int snake);
    void adopt(Plan plan);
    void set_path(std::vector<Cell> path, int steps_to_keep);

    std::shared_ptr<const snake::Board> board_;
    std::shared_ptr<const Graph> graph_;
    // Holds the body at the end of the path, at the latest.
    std::optional<HamiltonianCycle> cycle_;

    std::vector<Cell> path_;
    int taken_ = 0;     // Steps of the path chosen so far.
    int think_at_ = 0;  // The number of steps taken at which the path is made anew.

    Glimpse last_;
    Cell next_tail_ = 0;
    int hunger_ = 0;             // Steps since the snake grew.
    int steps_until_retry_ = 0;  // Looking for a cycle costs too much to do at every step.
};

}  // namespace snake3d::ai
