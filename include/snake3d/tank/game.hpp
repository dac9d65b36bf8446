// The rules of Tank.
#pragma once

#include <utility>

#include "snake3d/base/game.hpp"
#include "snake3d/base/random.hpp"
#include "snake3d/tank/state.hpp"

namespace snake3d::tank {

class Battle {
public:
    static constexpr base::Size field = tank::field;

    /// Plays on from `state`. The seed chooses where and when enemies come and attack.
    explicit Battle(base::Seed seed, State state = {}) : state_(std::move(state)), random_(seed) {}

    /// Does nothing once the game is over. The waves never end, so it can only be lost.
    base::Cues tick(const base::Input& input);

    base::Status status() const;
    const State& state() const { return state_; }

private:
    bool over() const { return state_.tank.hits_left == 0; }

    State state_;
    base::Random random_;
};

static_assert(base::Simulation<Battle>);

}  // namespace snake3d::tank
