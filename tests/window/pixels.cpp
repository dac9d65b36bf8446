#include "pixels.hpp"

#include <algorithm>
#include <cstdlib>

#include "snake3d/scene/frame/stage.hpp"

namespace snake3d::test {
namespace {

/// Looking at every fourth pixel of every fourth row is enough, and quick under a sanitizer.
constexpr int stride = 4;

glm::ivec3 colour_at(const scene::Image& picture, int x, int y) {
    const std::uint8_t* bytes = &picture.bytes.at((y * picture.size.x + x) * picture.channels);
    return {bytes[0], bytes[1], bytes[2]};
}

Hue hue_at(const scene::Image& picture, int x, int y) {
    const glm::ivec3 colour = colour_at(picture, x, y);
    const int red = colour.r;
    const int green = colour.g;
    const int blue = colour.b;
    const int brightest = std::max({red, green, blue});
    if (4 * std::min({red, green, blue}) >= 3 * brightest) return Hue::other;  // Nearly grey.
    if (red == brightest) return 2 * green < red ? Hue::red : Hue::gold;
    if (5 * std::abs(green - blue) < brightest) return Hue::teal;
    if (green > blue) return Hue::green;
    // The snake is a deeper blue than the sky and the water, and a brighter one than the panels.
    return 5 * green < 3 * blue && blue > 120 ? Hue::blue : Hue::teal;
}

/// The mean of `measure(x, y)` over a rectangle.
template <class Measure>
double mean(glm::ivec2 from, glm::ivec2 to, int step, Measure measure) {
    double sum = 0;
    int count = 0;
    for (int y = from.y; y < to.y; y += step) {
        for (int x = from.x; x < to.x; x += step, ++count) sum += measure(x, y);
    }
    return sum / std::max(count, 1);
}

}  // namespace

double share_of(const scene::Image& picture, Hue hue) {
    return mean({0, 0}, picture.size, stride,
                [&](int x, int y) { return hue_at(picture, x, y) == hue; });
}

double middle_of(const scene::Image& picture, Hue hue) {
    const double moment = mean({0, 0}, picture.size, stride,
                               [&](int x, int y) { return hue_at(picture, x, y) == hue ? x : 0; });
    return moment / share_of(picture, hue) / picture.size.x;
}

double difference(const scene::Image& a, const scene::Image& b) {
    if (a.size != b.size) return 1;
    return mean({0, 0}, a.size, stride, [&](int x, int y) {
        const glm::ivec3 gap = glm::abs(colour_at(a, x, y) - colour_at(b, x, y));
        return gap.r + gap.g + gap.b > 40;
    });
}

bool shows(const scene::Image& picture, Hue hue, base::Size board, base::Point cell) {
    if (picture.bytes.empty()) return false;
    const glm::vec2 size = picture.size;
    const scene::CameraTarget target =
        scene::slab_target({board.width, board.height}, scene::Viewpoint::classic, size.x / size.y);
    const scene::ViewProjection projection(target.camera, size);

    // A square of half a cell, at about the height of a snake's back.
    const glm::vec3 place{cell.x - (board.width - 1) / 2.0F, 0.4F,
                          cell.y - (board.height - 1) / 2.0F};
    const glm::vec2 centre = projection.pixel_of(place).value();
    const float reach = projection.scale_at(place) * size.y / 4;
    return mean(centre - reach, centre + reach, 1,
                [&](int x, int y) { return hue_at(picture, x, y) == hue; }) > 0.25;
}

}  // namespace snake3d::test
