// What a face of the scenery is made of.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

#include "snake3d/scene/frame/colour.hpp"
#include "snake3d/scene/frame/image.hpp"

namespace snake3d::scene {

enum class Pattern : std::uint8_t {
    plain,
    tufts,
    sand,
    flagstones,
    flecks,
    strata,
    bricks,
    planks,
    foliage,
    waves,
};

inline constexpr std::array<std::string_view, 10> pattern_names{
    "plain",  "tufts",  "sand",   "flagstones", "flecks",
    "strata", "bricks", "planks", "foliage",    "waves"};

/// A grey texture that lightens and darkens a material's colour.
struct Finish {
    Pattern pattern{};
    bool chequered = false;  ///< Alternate cells are darker, so that a player can count them.

    bool operator==(const Finish&) const = default;
    bool operator<(Finish other) const {
        return std::pair{pattern, chequered} < std::pair{other.pattern, other.chequered};
    }
};

struct Material {
    Colour colour;
    Finish finish;
    bool glows = false;  ///< It takes no light or shade.

    bool operator==(const Material&) const = default;
};

/// A finish repeats after this many cells.
inline constexpr int finish_period = 4;
inline constexpr int finish_texels_per_cell = 64;

/// One repeat, in which 128 leaves a colour as it is.
Image paint_finish(Finish finish);

}  // namespace snake3d::scene
