// Variety for scenery: the same place always gives the same number.
#pragma once

#include <cstdint>
#include <glm/common.hpp>
#include <glm/vec2.hpp>

namespace snake3d::scene {

/// From 0 up to 1, with no likeness between neighbours.
constexpr float white_noise(int x, int y, int seed = 0) {
    auto hash = static_cast<std::uint32_t>(x) * 0x8DA6B343U ^
                static_cast<std::uint32_t>(y) * 0xD8163841U ^
                static_cast<std::uint32_t>(seed + 1) * 0xCB1AB31FU;
    hash = (hash ^ hash >> 15) * 0x2C1B3C6DU;
    hash = (hash ^ hash >> 12) * 0x297A2D39U;
    return static_cast<float>(hash >> 8) / (1 << 24);
}

/// From 0 up to 1, in hills about one unit wide.
inline float value_noise(glm::vec2 at, int seed) {
    const glm::ivec2 cell{glm::floor(at)};
    const glm::vec2 t = glm::smoothstep(0.0F, 1.0F, glm::fract(at));
    const auto row = [&](int y) {
        return glm::mix(white_noise(cell.x, y, seed), white_noise(cell.x + 1, y, seed), t.x);
    };
    return glm::mix(row(cell.y), row(cell.y + 1), t.y);
}

}  // namespace snake3d::scene
