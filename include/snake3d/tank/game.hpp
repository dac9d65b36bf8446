// The rules of Tank.
#pragma once

#include <utility>

#include "snake3d/core/game.hpp"
#include "snake3d/core/random.hpp"
#include "snake3d/tank/state.hpp"

namespace snake3d::tank {

class Game {
public:
    static constexpr core::Size field = tank::field;

    /// Plays on from `state`. The seed chooses where and when enemies come and attack.
    explicit Game(core::Seed seed, State state = {}) : state_(std::move(state)), random_(seed) {}

    /// Does nothing once the game is over. The waves never end, so it can only be lost.
    core::Cues tick(const core::Input& input);

    core::Status status() const;
    const State& state() const { return state_; }

private:
    bool over() const { return state_.tank.hits_left == 0; }

    State state_;
    core::Random random_;
};

static_assert(core::Game<Game>);

}  // namespace snake3d::tank
