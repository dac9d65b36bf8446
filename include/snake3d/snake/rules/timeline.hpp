// A round as its setup plus the turns of each step. Rewinding is playing a shorter list.
#pragma once

#include <cstdint>
#include <vector>

#include "snake3d/snake/rules/game.hpp"

namespace snake3d::snake {

class Timeline {
public:
    /// Throws as `validate` does.
    explicit Timeline(Setup setup);

    const Setup& setup() const { return setup_; }
    int size() const { return static_cast<int>(steps_.size()); }

    /// The turns that lead from `game_at(step)` to `game_at(step + 1)`.
    Turns turns_at(int step) const;

    void push(const Turns& turns);

    /// Keeps the first `steps` steps.
    void truncate(int steps);

    /// The game after `step` steps, kept within 0 to `size()`, or where it ends if that is sooner.
    /// Only the first visit to a step plays all the way there; later ones start from a checkpoint.
    Game game_at(int step);

    /// Checkpoints are only a cache, so they do not count.
    bool operator==(const Timeline& other) const {
        return setup_ == other.setup_ && steps_ == other.steps_;
    }

private:
    void remember(const Game& game);

    Setup setup_;
    std::vector<std::uint8_t> steps_;  // Two bits a snake.
    // Number i is the game after i * spacing_ steps. Sharing them makes a timeline cheap to copy.
    std::vector<std::shared_ptr<const Game>> checkpoints_;
    int spacing_ = 256;
};

}  // namespace snake3d::snake
