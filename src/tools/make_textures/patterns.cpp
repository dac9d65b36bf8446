// Textures are grey: 0 shows a piece's colour and 1 its accent. Each repeats without a seam.
#include <algorithm>
#include <cmath>
#include <glm/glm.hpp>
#include <glm/gtc/constants.hpp>
#include <glm/gtc/noise.hpp>

#include "art.hpp"
#include "snake3d/base/random.hpp"

namespace snake3d::art {
namespace {

using glm::vec2;

float noise(vec2 point, vec2 waves) {
    return glm::perlin(point * waves, waves);
}

/// Calls `visit` with the offset of `point` from each scattered item nearby, and that item's dice.
class Scatter {
public:
    Scatter(glm::ivec2 grid, base::Seed seed) : grid_(grid), dice_(grid.x * grid.y) {
        base::Random random(seed);
        for (glm::vec4& roll : dice_) {
            for (int i = 0; i < 4; ++i) roll[i] = random.below(1000) / 1000.0F;
        }
    }

    template <class Visit>
    void near(vec2 point, Visit visit) const {
        const vec2 scaled = point * vec2{grid_};
        for (int i = 0; i < 9; ++i) {
            const glm::ivec2 slot = glm::ivec2{scaled} + glm::ivec2{i % 3 - 1, i / 3 - 1};
            const glm::ivec2 wrapped = (slot + grid_) % grid_;
            const glm::vec4 roll = dice_[wrapped.y * grid_.x + wrapped.x];
            visit(scaled - vec2{slot} - vec2{roll}, vec2{roll.z, roll.w});
        }
    }

private:
    glm::ivec2 grid_;
    std::vector<glm::vec4> dice_;
};

bool is_light_square(vec2 cell) {
    return (static_cast<int>(cell.x) + static_cast<int>(cell.y)) % 2 == 0;
}

/// From 0 at the border of a unit square to 0.5 at its centre.
float depth_in_square(vec2 cell) {
    const vec2 from_centre = glm::abs(glm::fract(cell) - 0.5F);
    return 0.5F - std::max(from_centre.x, from_centre.y);
}

float stone(vec2 point) {
    const vec2 cell = point * 2.0F;
    const float face = (is_light_square(cell) ? 0.8F : 0.68F) + 0.16F * noise(point, {10, 10}) +
                       0.08F * noise(point, {36, 36});
    return face - 0.5F * inside(depth_in_square(cell) - 0.025F);
}

/// A block's skin. `mark` is a signed distance on the top face, which runs from -1 to 1.
template <class Mark>
scene::Image skin(Mark mark) {
    return paint(128, 128, [&](vec2 point) {
        const vec2 top = (point - 0.5F) * 4.0F;
        const vec2 lattice = glm::fract(vec2{top.x + top.y, top.x - top.y} * 2.0F);
        const float scales = 0.06F * (2 - lattice.x - lattice.y);
        const float edge = std::max(std::abs(top.x), std::abs(top.y));
        const float gloss = 0.2F * inside(std::abs(edge - 0.72F) - 0.03F, 0.12F);
        return scales + gloss + 0.78F * inside(mark(top), 0.05F) * inside(edge - 0.85F);
    });
}

float facet(vec2 point) {
    const vec2 top = glm::abs(point - 0.5F) * 4.0F;
    const float edge = std::max(top.x, top.y);
    const float frame = inside(std::abs(edge - 0.8F) - 0.06F, 0.1F);
    return 0.45F * inside(edge - 1, 0.4F) + 0.5F * frame + 0.12F * noise(point, {8, 8});
}

/// `ink` is a signed distance to what is dark. The half of the ball that shows has a radius of 1.5.
template <class Ink>
scene::Image eye(Ink ink) {
    return paint(128, 128, [&](vec2 point) { return inside(ink((point - 0.5F) * 4.0F), 0.04F); });
}

float pupil(vec2 p) {
    const float glints = std::min(glm::distance(p, {-0.24F, -0.24F}) - 0.22F,
                                  glm::distance(p, {0.28F, 0.3F}) - 0.08F);
    return std::max(glm::length(p) - 0.72F, -glints);
}

float spiral(vec2 p) {
    const float turns = glm::length(p) / 0.5F - std::atan2(p.y, p.x) / glm::two_pi<float>();
    return std::max(0.5F * std::abs(glm::fract(turns) - 0.5F) - 0.115F, glm::length(p) - 1.1F);
}

float smile(vec2 p) {
    return std::max(std::abs(glm::distance(p, {0, 0.3F}) - 0.6F) - 0.19F, p.y - 0.35F);
}

/// Freckled, paler on top, and with a gleam at one corner.
scene::Image peel() {
    const Scatter freckles({14, 14}, 7);
    return paint(128, 128, [&](vec2 point) {
        const vec2 top = (point - 0.5F) * 4.0F;
        float value = 0.42F * inside(glm::length(top) - 1.05F, 0.6F) -
                      0.5F * inside(glm::length(top) - 0.18F, 0.2F);
        freckles.near(point, [&](vec2 offset, vec2 dice) {
            if (dice.x < 0.4F) value += 0.25F * inside(glm::length(offset) - 0.12F, 0.06F);
        });
        const vec2 gleam = top - vec2{-0.52F, 0.52F};
        return value +
               inside(glm::length(vec2{gleam.x + gleam.y, 2 * (gleam.x - gleam.y)}) - 0.45F, 0.12F);
    });
}

/// Courses of bricks on the top and, turned to lie level, on each side.
float bricks(vec2 point) {
    vec2 top = (point - 0.5F) * 4.0F;
    if (std::abs(top.x) > 1) top = {top.y, top.x};
    const bool on_side = std::abs(top.y) > 1;
    const float course = on_side ? std::abs(top.y) * 2 : (top.y + 1) * 1.5F;
    const vec2 brick{top.x + 0.5F * std::floor(course) + 4, course};
    const vec2 in_brick = 0.5F - glm::abs(glm::fract(brick) - 0.5F);
    const float tone = 0.7F + 0.25F * glm::fract(0.618F * glm::dot(glm::floor(brick), vec2{1, 3}));
    return (tone + 0.1F * noise(point, {20, 20})) *
           inside(0.05F - std::min(in_brick.x, in_brick.y * 0.65F));
}

scene::Image cracks() {
    const Scatter shards({7, 5}, 5);
    return paint(128, 128, [&](vec2 point) {
        vec2 nearest{9};
        shards.near(point, [&](vec2 offset, vec2) {
            const float distance = glm::length(offset);
            nearest = {std::min(nearest.x, distance), std::clamp(distance, nearest.x, nearest.y)};
        });
        return inside(nearest.y - nearest.x - 0.1F, 0.06F);
    });
}

}  // namespace

std::vector<std::pair<std::string, scene::Image>> textures() {
    const auto spine = [](vec2 p) { return 0.7F * inside(std::abs(p.x - 0.5F) - 0.07F); };
    return {
        {"plain", paint(4, 4, [](vec2) { return 0.0F; })},
        {"diamonds", skin([](vec2 p) { return std::abs(p.x) + std::abs(p.y) - 0.56F; })},
        {"bands", skin([](vec2 p) { return std::abs(std::abs(p.y) - 0.34F) - 0.15F; })},
        {"spots", skin([](vec2 p) { return glm::length(glm::abs(p) - 0.36F) - 0.22F; })},
        {"chevrons", skin([](vec2 p) { return std::abs(p.y + 0.35F - std::abs(p.x)) - 0.26F; })},
        {"spine", paint(64, 4, spine)},
        {"facet", paint(128, 128, facet)},
        {"eye", eye(pupil)},
        {"wide_eye", eye([](vec2 p) { return glm::length(p) - 0.28F; })},
        {"dazed_eye", eye(spiral)},
        {"happy_eye", eye(smile)},
        {"peel", peel()},
        {"bricks", paint(128, 128, bricks)},
        {"cracks", cracks()},
        {"stone", paint(128, 128, stone)},
    };
}

}  // namespace snake3d::art
