#include "snake3d/scene/frame/raster.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <glm/vec4.hpp>
#include <limits>
#include <vector>

namespace snake3d::scene {
namespace {

using glm::vec2;
using glm::vec3;

constexpr int samples_a_side = 2;
constexpr float largest = std::numeric_limits<float>::max();

struct Sample {
    float nearness = -largest;
    Colour colour{0, 0, 0, 0};
};

struct Bounds {
    vec2 low{largest};
    vec2 high{-largest};

    void include(vec2 corner, vec2 across, vec2 along) {
        low = glm::min(low, corner + glm::min(across, 0.0F) + glm::min(along, 0.0F));
        high = glm::max(high, corner + glm::max(across, 0.0F) + glm::max(along, 0.0F));
    }
};

/// The shape's x and y are in samples.
void fill(std::vector<Sample>& samples, glm::ivec2 size, const Parallelogram& shape) {
    const glm::mat2 sides{vec2{shape.across}, vec2{shape.along}};
    if (std::abs(glm::determinant(sides)) < 1e-6F) return;
    const glm::mat2 inverse = glm::inverse(sides);
    Bounds bounds;
    bounds.include(shape.corner, shape.across, shape.along);
    const glm::ivec2 first = glm::max(glm::ivec2{glm::ceil(bounds.low)}, 0);
    const glm::ivec2 last = glm::min(glm::ivec2{bounds.high}, size - 1);

    constexpr float seam = 1e-3F;  // Neighbours overlap by this, so no sample falls between them.
    const auto [a, b, c, d] = shape.light;
    for (int y = first.y; y <= last.y; ++y) {
        const vec2 start = inverse * (vec2{first.x, y} - vec2{shape.corner});
        for (int x = first.x; x <= last.x; ++x) {
            const float u = start.x + inverse[0].x * (x - first.x);
            const float v = start.y + inverse[0].y * (x - first.x);
            if (u < -seam || v < -seam || u > 1 + seam || v > 1 + seam) continue;
            const float nearness = shape.corner.z + u * shape.across.z + v * shape.along.z;
            Sample& sample = samples[y * size.x + x];
            if (nearness <= sample.nearness) continue;
            const float light = a + (b - a) * u + (c - a + (a - b - c + d) * u) * v;
            sample = {nearness, mix(black, shape.colour, std::min(light, 1.0F))};
        }
    }
}

Image averaged(const std::vector<Sample>& samples, glm::ivec2 size) {
    constexpr int n = samples_a_side;
    Image image{size, 4, std::vector<std::uint8_t>(samples.size() / n / n * 4)};
    for (int pixel = 0; pixel < size.x * size.y; ++pixel) {
        const int first = (pixel / size.x * size.x * n + pixel % size.x) * n;
        glm::ivec4 sum{0};
        for (int i = 0; i < n * n; ++i) {
            const Colour colour = samples[first + i / n * size.x * n + i % n].colour;
            sum += glm::ivec4{colour.red, colour.green, colour.blue, colour.alpha};
        }
        if (sum.a == 0) continue;
        for (int i = 0; i < 3; ++i) image.bytes[pixel * 4 + i] = sum[i] * 255 / sum.a;
        image.bytes[pixel * 4 + 3] = sum.a / (n * n);
    }
    return image;
}

}  // namespace

Image rasterise(std::span<const Parallelogram> shapes, const glm::quat& facing, glm::ivec2 size) {
    glm::mat3 view = glm::mat3_cast(glm::conjugate(facing));
    for (int axis = 0; axis < 3; ++axis) view[axis].y *= -1;  // Rows run from the top.
    Bounds bounds;
    for (const Parallelogram& shape : shapes) {
        bounds.include(view * shape.corner, view * shape.across, view * shape.along);
    }

    const glm::ivec2 grid = size * samples_a_side;
    const vec2 room = vec2{grid} * 0.97F / (bounds.high - bounds.low);
    const float scale = std::min(room.x, room.y);
    const vec3 shift{(vec2{grid - 1} - (bounds.low + bounds.high) * scale) / 2.0F, 0};
    view *= scale;
    std::vector<Sample> samples(static_cast<std::size_t>(grid.x) * grid.y);
    for (const Parallelogram& shape : shapes) {
        fill(samples, grid,
             {view * shape.corner + shift, view * shape.across, view * shape.along, shape.colour,
              shape.light});
    }
    return averaged(samples, size);
}

}  // namespace snake3d::scene
