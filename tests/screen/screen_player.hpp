// A scripted player with some of a person's limits. See docs/camera.md.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>

#include "screen/screening.hpp"
#include "snake3d/snake/view/camera/sight.hpp"

namespace snake3d::test {

struct Reflexes {
    int slips_per_thousand = 0;  ///< Of turns: the key comes a cell too late.
    base::Seed seed = 0;
    bool fetches_gem = false;
};

/// Steers the first snake by what the screen showed a moment ago, and by the keys that it has
/// pressed since. It knows nothing of hidden cells, but for its own body near its head.
class ScreenPlayer {
public:
    explicit ScreenPlayer(Reflexes reflexes = {}) : reflexes_(reflexes), random_(reflexes.seed) {}

    /// Call it for each frame of one round. Gives the arrow key to press now, if there is one.
    std::optional<snake::Heading> watch(const snake::Round& round, const scene::Frame& frame,
                                        int milliseconds);

private:
    struct Glimpse {
        int milliseconds = 0;
        std::shared_ptr<const snake::State> state;
        snake::Sight sight;
        float travelled = 0;   ///< Steps, with the part of the one under way.
        float pace = 0;        ///< Steps a millisecond.
        int hold_ms = 0;       ///< Before the snake moves on.
        bool waiting = false;  ///< A peaceful snake stands at a wall.
    };
    struct Press {
        snake::Heading arrow{};
        int milliseconds = 0;
    };

    void remember(const snake::Round& round, const scene::Frame& frame, int milliseconds);
    void decide(const Glimpse& seen, int step, int milliseconds);

    Reflexes reflexes_;
    base::Random random_;
    std::deque<Glimpse> glimpses_;
    std::map<int, snake::Turn> intended_;  // By the number of steps made before it.
    std::deque<Press> presses_;
    int pressed_at_ = 0;
};

/// A round played by a ScreenPlayer until it ends, or the player has eaten `meals`, or `max_steps`
/// have been made.
snake::Game play_by_sight(const snake::Setup& setup, Reflexes reflexes, int meals, int max_steps,
                          ViewOptions options = {});

}  // namespace snake3d::test
