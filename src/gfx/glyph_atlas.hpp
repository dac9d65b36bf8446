// Letters drawn at exactly the sizes in use, packed into one texture as they are first needed.
#pragma once

#include <glm/vec2.hpp>
#include <map>
#include <utility>

#include "handle.hpp"

namespace snake3d::gfx {

class GlyphAtlas {
public:
    struct Glyph {
        glm::ivec2 texel{0};
        glm::ivec2 size{0};
        glm::ivec2 offset{0};
        int advance = 0;
    };

    /// A texel that is fully covered, for shapes that are not letters.
    static constexpr glm::vec2 solid_texel{0.5F, 0.5F};

    GlyphAtlas() { restart(512); }

    void bind() const { glBindTexture(GL_TEXTURE_2D, texture_.id()); }

    /// The atlas must be bound. A letter that does not fit comes back blank, and marks it full.
    const Glyph& find(char32_t letter, int size);

    bool full() const { return full_; }

    /// Forgets every letter, and makes room for `side` texels each way.
    void restart(int side);
    int side() const { return side_; }

private:
    TextureObject texture_;
    std::map<std::pair<int, char32_t>, Glyph> glyphs_;
    int side_ = 0;
    glm::ivec2 cursor_{0};
    int shelf_height_ = 0;
    bool full_ = false;
};

}  // namespace snake3d::gfx
