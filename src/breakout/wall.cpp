#include "snake3d/breakout/wall.hpp"

#include <algorithm>
#include <sstream>

#include "snake3d/assets/assets.hpp"

namespace snake3d::breakout {
namespace {

using base::Fixed;
using base::unit;
using base::Vec;

constexpr Fixed margin = 30 * unit;
constexpr Fixed gap = 10 * unit;
constexpr Fixed brick_height = 20 * unit;
constexpr Fixed row_length = 5 * (75 * unit + gap);

Wall read_wall(std::string_view picture) {
    std::istringstream lines{std::string(picture)};
    Wall wall;
    std::getline(lines, wall.title);
    std::string places;
    for (int row = 0; lines >> places; ++row) {
        const Fixed pitch = row_length / static_cast<int>(places.size());
        Vec corner{margin, margin + row * (brick_height + gap)};
        for (const char place : places) {
            const Box box{corner, corner + Vec{pitch - gap, brick_height}};
            if (place != '.') wall.bricks.push_back({box, row, place - '0'});
            corner.x += pitch;
        }
    }
    return wall;
}

}  // namespace

Vec Box::offset_to(Vec point) const {
    return point - Vec{std::clamp(point.x, min.x, max.x), std::clamp(point.y, min.y, max.y)};
}

const std::vector<Wall>& walls() {
    static const std::vector<Wall> all = [] {
        std::vector<Wall> found;
        for (const assets::Asset& asset : assets::all()) {
            if (asset.name.starts_with("resources/walls/")) found.push_back(read_wall(asset.bytes));
        }
        return found;
    }();
    return all;
}

}  // namespace snake3d::breakout
