#pragma once

#include <cstdint>

namespace snake3d::scene {

struct Colour {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    std::uint8_t alpha = 255;

    bool operator==(const Colour&) const = default;
};

constexpr Colour rgb(std::uint32_t hex, std::uint8_t alpha = 255) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex), alpha};
}

inline constexpr Colour white = rgb(0xFFFFFF);
inline constexpr Colour black = rgb(0x000000);

/// `amount` runs from 0, all `from`, to 1, all `to`.
constexpr Colour mix(Colour from, Colour to, float amount) {
    const auto blend = [amount](int a, int b) {
        return static_cast<std::uint8_t>(a + static_cast<int>((b - a) * amount));
    };
    return {blend(from.red, to.red), blend(from.green, to.green), blend(from.blue, to.blue),
            blend(from.alpha, to.alpha)};
}

/// How light it looks, from 0 to 1.
constexpr float grey_of(Colour colour) {
    return (0.2126F * colour.red + 0.7152F * colour.green + 0.0722F * colour.blue) / 255;
}

constexpr Colour faded(Colour colour, float opacity) {
    colour.alpha = static_cast<std::uint8_t>(colour.alpha * opacity);
    return colour;
}

}  // namespace snake3d::scene
