#include "snake3d/scene/scenery/sky.hpp"

#include <array>
#include <cmath>
#include <glm/gtc/constants.hpp>

#include "snake3d/scene/frame/easing.hpp"
#include "snake3d/scene/scenery/noise.hpp"

namespace snake3d::scene {
namespace {

using glm::vec2;

struct SkyPainter {
    Colour gradient_at(float y) const {
        return y > 0 ? mix(sky.middle, sky.top, clamp01(y))
                     : mix(sky.middle, sky.bottom, clamp01(-y));
    }

    void quad(const std::array<SkyVertex, 4>& corners) {
        for (const int i : {0, 1, 2, 0, 2, 3}) vertices.push_back(corners[i]);
    }

    void band(float low, float high) {
        const auto corner = [&](float x, float y) { return SkyVertex{{x, y}, gradient_at(y)}; };
        quad({corner(-aspect, low), corner(aspect, low), corner(aspect, high),
              corner(-aspect, high)});
    }

    /// A disc that fades out across `feather`. Its colour may change with height.
    template <class ColourAt>
    void disc(vec2 centre, float radius, float feather, ColourAt colour_at) {
        const int sides = radius + feather > 0.03F ? 36 : 6;
        const auto vertex = [&](int side, float distance, float opacity) {
            const float angle = glm::two_pi<float>() * side / sides;
            const vec2 at = centre + vec2{std::cos(angle), std::sin(angle)} * distance;
            return SkyVertex{at, faded(colour_at(at.y), opacity)};
        };
        for (int i = 0; i < sides; ++i) {
            const SkyVertex from = vertex(i, radius, 1);
            const SkyVertex to = vertex(i + 1, radius, 1);
            vertices.insert(vertices.end(), {vertex(0, 0, 1), from, to});
            quad({from, vertex(i, radius + feather, 0), vertex(i + 1, radius + feather, 0), to});
        }
    }

    void spot(vec2 centre, float radius, float feather, Colour colour) {
        disc(centre, radius, feather, [&](float) { return colour; });
    }

    void sun() {
        const vec2 centre{-aspect + 0.3F, 0.62F};
        spot(centre, 0, 0.75F, faded(sky.sun, 0.22F));
        spot(centre, 0.06F, 0.2F, faded(sky.sun, 0.3F));
        spot(centre, 0.075F, 2 * pixel, sky.sun);
    }

    void stars() {
        for (int i = 0; i < 150; ++i) {
            const float rank = white_noise(i, 2);
            spot({aspect * (2 * white_noise(i, 0) - 1), 1 - 1.7F * white_noise(i, 1)},
                 0.004F * rank * rank, 0.004F, faded(sky.stars, 0.35F + 0.65F * rank));
        }
    }

    /// A row of puffs that climbs toward the window's sides, pale on top and lost in haze below.
    void cloud_bank(int row, float height, float strength) {
        for (int i = -9; i <= 9; ++i) {
            const float x = (i + 0.5F * white_noise(i, row, 1)) * 0.26F;
            const float radius = 0.14F + 0.1F * white_noise(i, row, 2);
            if (std::abs(x) - radius > aspect) continue;
            const float top = height + 0.085F * x * x + 0.1F * white_noise(i, row, 3);
            disc({x, top - radius}, radius, 2 * pixel, [&](float y) {
                const float lit = clamp01((y - height + 0.2F) / 0.4F);
                return mix(gradient_at(y), sky.clouds, strength * lit);
            });
        }
    }

    const Sky& sky;
    float aspect;
    float pixel;
    std::vector<SkyVertex> vertices;
};

}  // namespace

std::vector<SkyVertex> paint_sky(const Sky& sky, glm::ivec2 window) {
    SkyPainter painter{sky, static_cast<float>(window.x) / window.y, 2.0F / window.y, {}};
    painter.band(-1, 0);
    painter.band(0, 1);
    if (sky.stars.alpha > 0) painter.stars();
    if (sky.sun.alpha > 0) painter.sun();
    if (sky.clouds.alpha > 0) {
        painter.cloud_bank(0, -0.36F, 0.4F);
        painter.cloud_bank(1, -0.66F, 0.65F);
        painter.cloud_bank(2, -0.95F, 0.95F);
    }
    return painter.vertices;
}

}  // namespace snake3d::scene
