#include <algorithm>
#include <glm/glm.hpp>

#include "art.hpp"
#include "snake3d/scene/colour.hpp"

namespace snake3d::art {
namespace {

using glm::vec2;
using scene::rgb;

/// A rounded rectangle, on a square that runs from 0 to 1.
struct Shape {
    vec2 centre;
    vec2 half;
    float radius;
    scene::Colour colour;

    float distance_to(vec2 point) const {
        return glm::length(glm::max(glm::abs(point - centre) - half + radius, 0.0F)) - radius;
    }
};

std::vector<Shape> shapes() {
    std::vector<Shape> all{{{0.5F, 0.53F}, {0.47F, 0.45F}, 0.14F, rgb(0x7A4E2D)},
                           {{0.5F, 0.47F}, {0.47F, 0.44F}, 0.14F, rgb(0x86C24E)},
                           {{0.48F, 0.7F}, {0.26F, 0.06F}, 0.02F, rgb(0x1F47A8)},
                           {{0.26F, 0.52F}, {0.06F, 0.2F}, 0.02F, rgb(0x1F47A8)}};
    const auto cube = [&](vec2 at, float half, scene::Colour top) {
        all.push_back({at + vec2{0, 0.04F}, vec2{half}, half / 3, mix(top, scene::black, 0.35F)});
        all.push_back({at, vec2{half}, half / 3, top});
    };
    cube({0.74F, 0.68F}, 0.075F, rgb(0x2F6FE0));
    cube({0.52F, 0.67F}, 0.1F, rgb(0x2F6FE0));
    cube({0.32F, 0.32F}, 0.2F, rgb(0x4A92FF));
    cube({0.26F, 0.67F}, 0.11F, rgb(0x2F6FE0));
    cube({0.73F, 0.29F}, 0.1F, rgb(0xFFD23E));
    for (const float x : {0.23F, 0.41F}) {
        all.push_back({{x, 0.29F}, vec2{0.078F}, 0.078F, scene::white});
        all.push_back({{x + 0.025F, 0.29F}, vec2{0.042F}, 0.042F, rgb(0x101828)});
    }
    return all;
}

}  // namespace

scene::Image icon(int side) {
    const std::vector<Shape> layers = shapes();
    scene::Image image{{side, side}, 4};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const vec2 point = (vec2{x, y} + 0.5F) / static_cast<float>(side);
            scene::Colour pixel = faded(layers.front().colour, 0);
            for (const Shape& shape : layers) {
                const float cover = std::clamp(0.5F - shape.distance_to(point) * side, 0.0F, 1.0F);
                pixel = mix(pixel, shape.colour, cover);
            }
            image.bytes.insert(image.bytes.end(),
                               {pixel.red, pixel.green, pixel.blue, pixel.alpha});
        }
    }
    return image;
}

}  // namespace snake3d::art
