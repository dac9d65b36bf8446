// The game's pictures, each painted by a formula.
#pragma once

#include <algorithm>
#include <cmath>
#include <glm/glm.hpp>
#include <string>
#include <utility>
#include <vector>

#include "snake3d/scene/frame/image.hpp"

namespace snake3d::art {

/// `formula` takes a point from (0,0) to (1,1), and returns a float for each channel.
template <int Channels = 1, class Formula>
scene::Image paint(int width, int height, Formula formula) {
    scene::Image image{{width, height}, Channels};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const glm::vec<Channels, float> value{
                formula((glm::vec2{x, y} + 0.5F) / glm::vec2{width, height})};
            // 64 greys look the same as 256 and pack far smaller.
            for (int i = 0; i < Channels; ++i)
                image.bytes.push_back(std::lround(std::clamp(value[i], 0.0F, 1.0F) * 63) * 255 /
                                      63);
        }
    }
    return image;
}

/// 1 where a signed distance is negative, with a soft edge.
inline float inside(float distance, float softness = 0.03F) {
    return 1 - glm::smoothstep(-softness, softness, distance);
}

/// The textures of rigid things, under their names.
std::vector<std::pair<std::string, scene::Image>> textures();

/// The patterns on snakes, under their names.
std::vector<std::pair<std::string, scene::Image>> skins();

scene::Image icon(int side);

}  // namespace snake3d::art
