// The embedded font: measures text for layout, and draws letters for the renderer.
#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <string_view>
#include <vector>

namespace snake3d::scene {

struct GlyphImage {
    glm::ivec2 size{0};
    glm::ivec2 offset{0};  ///< From the pen, on the baseline, to the top-left pixel.
    std::vector<std::uint8_t> coverage;
};

/// Sizes are in pixels to the em.
GlyphImage draw_glyph(char32_t letter, int size);

/// How far the pen moves past a letter, in whole pixels so that every letter stays crisp.
int advance_of(char32_t letter, int size);

int text_width(std::string_view text, int size);
bool has_glyph(char32_t letter);

/// The height of a capital letter, in ems.
inline constexpr float capital_height = 0.7F;

}  // namespace snake3d::scene
