// A skin is laid out flat with the spine down its middle, two beads long, the head toward the top.
// Its first channel mixes in the accent, and its second darkens.
#include <glm/gtc/constants.hpp>

#include "art.hpp"

namespace snake3d::art {
namespace {

using glm::vec2;

/// A signed distance to the markings. A bead's back runs from about -1 to 1 each way, `p.x` is
/// never negative, and `odd` tells every second bead.
using Marking = float (*)(vec2 p, bool odd);

/// From 0 at the root of a small scale to 1 at its edge.
float scales(vec2 p) {
    const vec2 lattice = glm::fract(vec2{p.y + p.x, p.y - p.x} * 1.5F);
    return std::max(lattice.x, lattice.y);
}

scene::Image skin(Marking marking) {
    // Sides that are powers of two are quicker to sample in software.
    return paint<2>(256, 256, [&](vec2 point) {
        const bool odd = point.y > 0.5F;
        const vec2 p{std::abs(point.x - 0.5F) * 4.2F, glm::fract(point.y * 2) * 2 - 1};
        const float distance = marking(p, odd);
        const float marked = inside(distance);
        const float outline = inside(distance - 0.13F, 0.05F) * (1 - marked);
        const float belly = inside(1.74F - p.x + 0.05F * std::cos(p.y * glm::two_pi<float>()));
        const float sheen = 0.1F * inside(p.x - 0.55F, 0.45F) * inside(std::abs(p.y) - 0.7F, 0.3F);
        const float groove = inside(0.97F - std::abs(p.y), 0.14F);
        const float bare = 1 - std::max(marked, belly);
        return vec2{std::max({marked, 0.85F * belly, sheen * (1 - outline)}),
                    0.2F * groove + 0.2F * outline +
                        bare * ((odd ? 0.09F : 0) + 0.07F * std::pow(scales(p), 4.0F))};
    });
}

float diamond(vec2 p, bool odd) {
    return (p.x * 1.15F + std::abs(p.y) - (odd ? 0.42F : 0.72F)) * 0.7F;
}

float band(vec2 p, bool odd) {
    return std::abs(p.y) - (odd ? 0.12F : 0.32F);
}

float spot(vec2 p, bool odd) {
    return odd ? glm::distance(p, vec2{0.52F, 0}) - 0.25F : glm::length(p) - 0.48F;
}

float chevron(vec2 p, bool /*odd*/) {
    return std::max((std::abs(p.y + 0.4F - p.x) - 0.3F) * 0.7F, p.x - 0.85F);
}

float stripe(vec2 p, bool /*odd*/) {
    return std::abs(p.x - 0.3F) - 0.15F;
}

float tiger(vec2 p, bool odd) {
    const float width = odd ? 0.3F * (p.x - 0.25F) : 0.36F - 0.24F * p.x;
    return std::abs(p.y + 0.15F - 0.25F * p.x) - std::min(width, 0.36F);
}

float heart(vec2 p, bool odd) {
    const float size = odd ? 0.6F : 1;
    p = vec2{p.x, -p.y} / size;
    const float lobe = glm::distance(p, vec2{0.29F, -0.24F}) - 0.35F;
    const float point = std::max((p.x + p.y - 0.55F) * 0.7F, (p.x - p.y - 0.55F) * 0.7F);
    return size * std::min(lobe, std::max(point, -p.y - 0.24F));
}

float scale(vec2 p, bool /*odd*/) {
    const auto rim = [&](vec2 centre, float radius) {
        return std::max(glm::distance(p, centre) - radius,
                        radius - glm::distance(p, centre - vec2{0, 0.6F * radius}));
    };
    return std::min(rim({0, 0.1F}, 0.6F), rim({1, -0.45F}, 0.36F));
}

float star(vec2 p, bool odd) {
    if (odd) return glm::distance(p, vec2{0.45F, 0}) - 0.13F;
    const float fifth = glm::two_pi<float>() / 5;
    const float angle = std::abs(std::remainder(std::atan2(p.x, -p.y), fifth));
    return glm::length(p) * std::sin(angle + 0.45F) - 0.32F;
}

float wave(vec2 p, bool /*odd*/) {
    return p.x - 0.2F - 0.13F * std::cos(p.y * glm::pi<float>());
}

float check(vec2 p, bool odd) {
    const float square = std::max(std::abs(p.x - (odd ? 0.6F : 0)), std::abs(p.y));
    return odd ? square - 0.2F : std::abs(square - 0.42F) - 0.13F;
}

}  // namespace

std::vector<std::pair<std::string, scene::Image>> skins() {
    return {
        {"diamond_skin", skin(diamond)}, {"band_skin", skin(band)},     {"spot_skin", skin(spot)},
        {"chevron_skin", skin(chevron)}, {"stripe_skin", skin(stripe)}, {"tiger_skin", skin(tiger)},
        {"heart_skin", skin(heart)},     {"scale_skin", skin(scale)},   {"star_skin", skin(star)},
        {"wave_skin", skin(wave)},       {"check_skin", skin(check)}};
}

}  // namespace snake3d::art
