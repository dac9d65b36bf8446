// The four rules by which a head moves over a solid. They see only blocks. See docs/levels.md.
#pragma once

#include <cstdint>

#include "snake3d/snake/rules/board/solid.hpp"

namespace snake3d::snake {

/// A head in space.
struct Grip {
    Int3 at;
    Int3 forward;
    Int3 up;  ///< The normal of its ground.

    bool operator==(const Grip&) const = default;
};

/// How a head passes from one cell to the next.
enum class Move : std::uint8_t {
    straight,
    roll_left,   ///< Straight on, and onto the block that is then on its left.
    roll_right,  ///< The same, on its right.
    edge,        ///< Over the edge of the block that it lay on.
    jump,        ///< Through a portal, or off an open side of a flat board.
    blocked,
};

struct Crawl {
    int pitch_ups = 0;  ///< Quarter turns up onto a block ahead, made before leaving: 0 to 2.
    Grip leaving;       ///< After those.
    Move move{};        ///< Never a jump.
    Grip arriving;
};

Crawl crawl(const Solid& solid, Grip from);

/// A head that has entered a portal, as it lies in the twin at `exit`.
Grip through_portal(const Solid& solid, Grip entered, Int3 exit);

}  // namespace snake3d::snake
