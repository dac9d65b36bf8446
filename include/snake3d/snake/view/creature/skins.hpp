// How the first player's snake can be dressed.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "snake3d/base/translation.hpp"
#include "snake3d/scene/frame/palette.hpp"

namespace snake3d::snake {

enum class Hat : std::uint8_t { none, cap, ears, bow, horns, party, wizard, crown };

struct Skin {
    std::string_view name;  ///< For files and the command line.
    Message title;
    scene::Texture pattern{};
    /// One dark and one light colour, so that it shows on any ground. Without it, the theme's.
    std::optional<scene::Paint> paint;
    Hat hat{};
    bool rainbow = false;  ///< The hue runs along the body.
};

// clang-format off
inline constexpr std::array<Skin, 8> skins{{
    {"classic", N_("Classic"), scene::Texture::diamond_skin},
    {"racer",   N_("Racer"),   scene::Texture::stripe_skin, {{scene::rgb(0x0C7C8C), scene::rgb(0xFFFFFF)}}, Hat::cap},
    {"tiger",   N_("Tiger"),   scene::Texture::tiger_skin,  {{scene::rgb(0xFFA020), scene::rgb(0x2A1410)}}, Hat::ears},
    {"candy",   N_("Candy"),   scene::Texture::heart_skin,  {{scene::rgb(0xF0408C), scene::rgb(0xFFF4F8)}}, Hat::bow},
    {"dragon",  N_("Dragon"),  scene::Texture::scale_skin,  {{scene::rgb(0x0E6444), scene::rgb(0xE4FF9C)}}, Hat::horns},
    {"rainbow", N_("Rainbow"), scene::Texture::wave_skin,   {{scene::rgb(0xE8305C), scene::rgb(0xFFFFFF)}}, Hat::party, true},
    {"wizard",  N_("Wizard"),  scene::Texture::star_skin,   {{scene::rgb(0x5634C0), scene::rgb(0xFFF0A0)}}, Hat::wizard},
    {"royal",   N_("Royal"),   scene::Texture::check_skin,  {{scene::rgb(0x34303E), scene::rgb(0xFFD860)}}, Hat::crown},
}};
// clang-format on

/// What a snake wears. Only the first takes `chosen`, an index into `skins`, and not in high
/// contrast.
const Skin& skin_of(int snake, int chosen, const scene::Palette& palette);

/// Its colours, made lighter or darker where they would be lost on the land's ground.
scene::Paint paint_of(int snake, int chosen, const scene::Palette& palette);

}  // namespace snake3d::snake
