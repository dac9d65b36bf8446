#include "snake3d/snake/rules/board/crawl.hpp"

namespace snake3d::snake {

Crawl crawl(const Solid& solid, Grip from) {
    Grip grip = from;
    int pitch_ups = 0;
    while (solid.has(grip.at + grip.forward)) {
        if (++pitch_ups == 4) return {0, from, Move::blocked, from};
        grip = {grip.at, grip.up, -grip.forward};
    }
    const auto [at, forward, up] = grip;
    const Int3 ahead = at + forward;
    const Int3 right = cross(forward, up);
    const auto by = [&](Move move, Grip to) { return Crawl{pitch_ups, grip, move, to}; };
    if (solid.has(ahead - up)) return by(Move::straight, {ahead, forward, up});
    if (solid.has(ahead - right)) return by(Move::roll_left, {ahead, forward, right});
    if (solid.has(ahead + right)) return by(Move::roll_right, {ahead, forward, -right});
    return by(Move::edge, {ahead - up, -up, forward});
}

Grip through_portal(const Solid& solid, Grip entered, Int3 exit) {
    const Int3 here = faces[solid.ground_at(entered.at).value()].normal;
    const Int3 there = faces[solid.ground_at(exit).value()].normal;
    // A head that comes down a wall into the portal pitches up onto the portal's own ground.
    const Int3 forward = dot(entered.forward, here) == 0 ? entered.forward : entered.up;
    // The shortest rotation moves only a heading that points along the new ground's normal.
    const int along = dot(forward, there);
    return {exit, along == 0 ? forward : here * -along, there};
}

}  // namespace snake3d::snake
