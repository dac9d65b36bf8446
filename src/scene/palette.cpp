#include "snake3d/scene/palette.hpp"

namespace snake3d::scene {
namespace {

constexpr Palette meadow{
    .backdrop = rgb(0x35696C),
    .shadow = rgb(0x08221C, 105),
    .ground_texture = Texture::grass,
    .ground = {rgb(0x2C7838), rgb(0xB6DA5C)},
    .earth = {rgb(0x54301C), rgb(0xDC9E60)},
    .rim = {rgb(0xD2A064), rgb(0xFFEBC0)},
    .wall = {rgb(0x8A8272), rgb(0xFFF8E4)},
    .food = {rgb(0xFFBE1E), rgb(0xFFFFB4)},
    .bonus = {rgb(0xE02A8C), rgb(0xFFD0EC)},
    .players = {{{rgb(0x1D54D6), rgb(0xB4ECFF)},
                 {rgb(0xE63A26), rgb(0xFFF0D0)},
                 {rgb(0x6E28B4), rgb(0xF6D4FF)},
                 {rgb(0xFFFAF0), rgb(0x1C1C28)}}},
    .toys = {rgb(0xF0503C), rgb(0xFF9C2A), rgb(0xFFDC46), rgb(0x32C8E6), rgb(0xA468F0)},
    .danger = rgb(0xFF3020),
    .panel = rgb(0x122E32),
    .ink = rgb(0xFFFBEE),
    .soft_ink = rgb(0xA9CEC8),
    .highlight = rgb(0xFFD24A),
};

constexpr Palette contrast{
    .backdrop = rgb(0x000000),
    .shadow = rgb(0x000000, 150),
    .ground_texture = Texture::checker,
    .ground = {rgb(0x14141A), rgb(0x2C2C36)},
    .earth = {rgb(0x1C1C1C), rgb(0x505050)},
    .rim = {rgb(0xFFFFFF), rgb(0xFFFFFF)},
    .wall = {rgb(0x909090), rgb(0xFFFFFF)},
    .food = {rgb(0xFFE600), rgb(0xFFFF90)},
    .bonus = {rgb(0xFF50FF), rgb(0xFFFFFF)},
    .players = {{{rgb(0x20E0FF), rgb(0x001830)},
                 {rgb(0xFF8A1E), rgb(0x200C00)},
                 {rgb(0xC890FF), rgb(0x100020)},
                 {rgb(0x70FF70), rgb(0x002000)}}},
    .toys = {rgb(0xFF6E6E), rgb(0xFFAA28), rgb(0xFFFF50), rgb(0x50FFB4), rgb(0xD2A0FF)},
    .danger = rgb(0xFF3C3C),
    .panel = rgb(0x000000),
    .ink = rgb(0xFFFFFF),
    .soft_ink = rgb(0xE6E6E6),
    .highlight = rgb(0xFFE600),
    .high_contrast = true,
};

constexpr Palette night{
    .backdrop = rgb(0x141832),
    .shadow = rgb(0x02040F, 130),
    .ground_texture = Texture::grass,
    .ground = {rgb(0x0C2838), rgb(0x3A7C80)},
    .earth = {rgb(0x14101E), rgb(0x5C4C6A)},
    .rim = {rgb(0x545488), rgb(0x9C9CCC)},
    .wall = {rgb(0x343858), rgb(0xA0A8D0)},
    .food = {rgb(0xFFB41E), rgb(0xFFF8A8)},
    .bonus = {rgb(0xFF4CA8), rgb(0xFFE0F4)},
    .players = {{{rgb(0x5CF0B4), rgb(0x0A4A52)},
                 {rgb(0xFF7A5C), rgb(0xFFF4DC)},
                 {rgb(0xB07CFF), rgb(0xFFF0FF)},
                 {rgb(0xE8F0FF), rgb(0x202848)}}},
    .toys = {rgb(0xFF6478), rgb(0xFFA050), rgb(0xF5E470), rgb(0x50D2FF), rgb(0xBE8CFF)},
    .danger = rgb(0xFF4646),
    .panel = rgb(0x090B1C),
    .ink = rgb(0xF0F2FF),
    .soft_ink = rgb(0xA8B0DC),
    .highlight = rgb(0x7CF5C4),
};

constexpr std::array palettes{meadow, contrast, night};

}  // namespace

const Palette& palette_of(base::Theme theme) {
    return palettes.at(static_cast<int>(theme));
}

}  // namespace snake3d::scene
