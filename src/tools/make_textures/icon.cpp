#include <algorithm>
#include <glm/glm.hpp>

#include "art.hpp"
#include "snake3d/scene/frame/colour.hpp"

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

/// The snake's face, on a block of turf.
std::vector<Shape> shapes() {
    std::vector<Shape> all{{{0.5F, 0.53F}, {0.47F, 0.45F}, 0.16F, rgb(0x7A4E2D)},
                           {{0.5F, 0.47F}, {0.47F, 0.44F}, 0.16F, rgb(0x86C84A)},
                           {{0.5F, 0.69F}, {0.29F, 0.15F}, 0.15F, rgb(0xFFF4DC)},
                           {{0.5F, 0.67F}, {0.26F, 0.12F}, 0.12F, rgb(0x8C1430)},
                           {{0.5F, 0.8F}, {0.04F, 0.1F}, 0.03F, rgb(0xFF4C68)},
                           {{0.5F, 0.44F}, {0.35F, 0.22F}, 0.2F, rgb(0x2468F0)},
                           {{0.5F, 0.585F}, {0.31F, 0.125F}, 0.125F, rgb(0x4C88F8)}};
    for (const float side : {-1.0F, 1.0F}) {
        const auto dot = [&](vec2 at, float radius, scene::Colour colour) {
            all.push_back({{0.5F + side * at.x, at.y}, vec2{radius}, radius, colour});
        };
        dot({0.165F, 0.27F}, 0.175F, rgb(0x2468F0));
        dot({0.165F, 0.3F}, 0.15F, scene::white);
        dot({0.145F, 0.315F}, 0.088F, rgb(0x141828));
        dot({0.145F - side * 0.03F, 0.283F}, 0.03F, scene::white);
        dot({0.08F, 0.58F}, 0.022F, rgb(0x1C3C88));
        dot({0.04F, 0.9F}, 0.036F, rgb(0xFF4C68));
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
