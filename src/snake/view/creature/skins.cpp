#include "snake3d/snake/view/creature/skins.hpp"

#include <cmath>

#include "snake3d/snake/rules/setup.hpp"

namespace snake3d::snake {
namespace {

using scene::Texture;

/// No skin has another player's pattern.
constexpr std::array<Skin, max_snakes> plain_skins{{skins[0],
                                                    {.pattern = Texture::band_skin},
                                                    {.pattern = Texture::spot_skin},
                                                    {.pattern = Texture::chevron_skin}}};

constexpr float least_contrast = 0.16F;

scene::Colour standing_out(scene::Colour colour, float ground) {
    const float grey = grey_of(colour);
    if (std::abs(grey - ground) >= least_contrast) return colour;
    if (grey < ground && ground > 0.45F)
        return mix(scene::black, colour, (ground - least_contrast) / grey);
    return mix(colour, scene::white, (ground + least_contrast - grey) / (1 - grey));
}

}  // namespace

const Skin& skin_of(int snake, int chosen, const scene::Palette& palette) {
    return snake == 0 && !palette.high_contrast ? skins.at(chosen) : plain_skins.at(snake);
}

scene::Paint paint_of(int snake, int chosen, const scene::Palette& palette) {
    const auto& own = skin_of(snake, chosen, palette).paint;
    if (!own) return palette.players.at(snake);
    const float ground = grey_of(mix(palette.ground.colour, palette.ground.accent, 0.5F));
    return {standing_out(own->colour, ground), own->accent};
}

}  // namespace snake3d::snake
