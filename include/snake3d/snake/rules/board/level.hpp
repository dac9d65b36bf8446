// What stands on a board, flat or solid, and what its file asks of a round.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "snake3d/base/geometry.hpp"
#include "snake3d/base/random.hpp"
#include "snake3d/snake/rules/board/solid.hpp"
#include "snake3d/snake/rules/twists/twist.hpp"

namespace snake3d::snake {

inline constexpr int max_side = 128;
inline constexpr int max_starts = 64;
inline constexpr int max_portal_label = 10;
inline constexpr int max_title_length = 200;  ///< In characters. A hint has the same limit.
inline constexpr int max_par = 1'000'000;

/// A snake's head. The rest of it lies straight behind.
struct Start {
    Spot head;
    Heading heading{};
    std::uint8_t face = 0;

    bool operator==(const Start&) const = default;
};

/// One entrance; a two-way pair is two of these. No snake ever lies on an entrance.
struct Portal {
    Spot corner;  ///< The top-left cell of the entrance.
    /// Two-way: the twin's top-left cell; a snake leaves by its far side, in the same lane.
    /// One-way: the floor cell on which the snake appears.
    Spot exit;
    int span = 1;  ///< Cells along a side.
    bool two_way = true;
    int label = 1;  ///< From 1; twins share it.

    /// The cells of the entrance, in reading order.
    std::vector<Spot> cells() const {
        std::vector<Spot> covered(span * span);
        for (int i = 0; i < span * span; ++i)
            covered[i] = {corner.x + i % span, corner.y + i / span, corner.layer};
        return covered;
    }

    bool operator==(const Portal&) const = default;
};

struct Level {
    std::string title;
    base::Size size;          ///< Of a world: the columns and rows that its blocks span.
    std::vector<Spot> walls;  ///< In reading order.
    std::vector<Start> starts;
    std::vector<Portal> portals;
    std::optional<Spot> burrow;
    std::optional<Spot> gem;
    std::optional<Solid> solid;  ///< Makes it a world.

    // The headers. A player's own choices come before them.
    std::optional<int> goal;
    std::optional<int> par;  ///< Steps for a star.
    Twists twists;
    std::string land;  ///< Names its scenery and music; empty leaves the choice to the player.
    std::optional<base::Seed> seed;
    std::optional<int> speed;
    std::optional<int> rivals;
    std::string hint;

    /// Such a level is played as written, whatever was chosen for the last.
    bool sets_its_round() const { return goal || par || !twists.empty(); }

    void set_solid(const Solid& blocks) {
        solid = blocks;
        size = {blocks.size().x, blocks.size().z};
    }
    bool operator==(const Level&) const = default;
};

/// Twelve hex digits that depend on the layout alone, not on the title, the headers, the blocks'
/// looks or the portals' digits. Score tables are stored under it, so it must never change.
std::string level_id(const Level& level);

}  // namespace snake3d::snake
