#include "glyph_atlas.hpp"

#include <algorithm>
#include <cstdint>

#include "snake3d/scene/frame/font.hpp"

namespace snake3d::gfx {

const GlyphAtlas::Glyph& GlyphAtlas::find(char32_t letter, int size) {
    const auto [entry, is_new] = glyphs_.try_emplace({size, letter});
    Glyph& glyph = entry->second;
    if (!is_new) return glyph;

    glyph.advance = scene::advance_of(letter, size);
    const scene::GlyphImage image = scene::draw_glyph(letter, size);
    if (cursor_.x + image.size.x > side_) {
        cursor_ = {0, cursor_.y + shelf_height_};
        shelf_height_ = 0;
    }
    if (image.size.x > side_ || cursor_.y + image.size.y > side_) {
        full_ = true;
        return glyph;
    }

    glTexSubImage2D(GL_TEXTURE_2D, 0, cursor_.x, cursor_.y, image.size.x, image.size.y, GL_RED,
                    GL_UNSIGNED_BYTE, image.coverage.data());
    glyph = {cursor_, image.size, image.offset, glyph.advance};
    cursor_.x += image.size.x;
    shelf_height_ = std::max(shelf_height_, image.size.y);
    return glyph;
}

void GlyphAtlas::restart(int side) {
    side_ = side;
    glyphs_.clear();
    cursor_ = {1, 0};
    shelf_height_ = 1;
    full_ = false;

    const std::uint8_t solid = 255;
    bind();
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, side, side, 0, GL_RED, GL_UNSIGNED_BYTE, nullptr);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RED, GL_UNSIGNED_BYTE, &solid);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
}

}  // namespace snake3d::gfx
