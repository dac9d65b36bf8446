// The moments of a step at which a twist can act. docs/twists.md shows how to add one.
#pragma once

#include <array>

#include "snake3d/snake/rules/state.hpp"

namespace snake3d::snake {

/// A twist sets those that it needs. They are listed in the order in which a step comes to them.
struct Hooks {
    /// A snake is about to crash. Returns whether the snake was spared, and so stays where it is.
    bool (*spares)(State&, Events&, int snake) = nullptr;
    /// A head has taken an item, and all snakes have moved. This must draw no random number:
    /// `preview` shows it to the computer's snakes.
    void (*taken)(State&, Events&, int snake, const Item&) = nullptr;
    /// In every step, before new food is served.
    void (*stepped)(State&, Events&) = nullptr;
    /// How many servings should be out, given the number without this twist.
    int (*servings)(const State&, int usual) = nullptr;
    /// One food of a new group has been served.
    void (*served)(State&, int group) = nullptr;
    /// The food after that meal is out. Meal 0 is the start of the round.
    void (*restocked)(State&, Events&, int meal) = nullptr;
};

extern const Hooks feast_hooks, walls_hooks, portals_hooks, twin_hooks, runaway_hooks, keys_hooks,
    poison_hooks, peaceful_hooks;

/// In the order of `Twist`, which is also the order in which they act.
inline constexpr std::array<const Hooks*, twist_names.size()> all_hooks{
    &feast_hooks,   &walls_hooks, &portals_hooks, &twin_hooks,
    &runaway_hooks, &keys_hooks,  &poison_hooks,  &peaceful_hooks};

/// Calls `use` with that hook of each of the twists that has it.
template <class Hook, class Use>
void for_each_hook(Twists twists, Hook Hooks::*hook, Use use) {
    for (unsigned i = 0; twists.bits >> i != 0; ++i) {
        if (twists.has(static_cast<Twist>(i)) && all_hooks[i]->*hook) use(all_hooks[i]->*hook);
    }
}

/// The tail becomes the head, and faces away from the body. Every segment keeps its cell.
void swap_ends(State& state, Events& events, int snake);

}  // namespace snake3d::snake
