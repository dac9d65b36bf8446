#include "snake3d/scene/frame/font.hpp"

#include <stb_truetype.h>

#include <cmath>

#include "snake3d/assets/assets.hpp"
#include "snake3d/base/text.hpp"

namespace snake3d::scene {
namespace {

const stbtt_fontinfo* font() {
    static const stbtt_fontinfo parsed = [] {
        stbtt_fontinfo info{};
        stbtt_InitFont(&info,
                       reinterpret_cast<const unsigned char*>(assets::get("font.ttf").data()), 0);
        return info;
    }();
    return &parsed;
}

float scale_for(int size) {
    return stbtt_ScaleForMappingEmToPixels(font(), static_cast<float>(size));
}

}  // namespace

GlyphImage draw_glyph(char32_t letter, int size) {
    const int glyph = stbtt_FindGlyphIndex(font(), static_cast<int>(letter));
    const float scale = scale_for(size);
    GlyphImage image;
    glm::ivec2 end;
    stbtt_GetGlyphBitmapBox(font(), glyph, scale, scale, &image.offset.x, &image.offset.y, &end.x,
                            &end.y);
    image.size = end - image.offset;
    image.coverage.resize(image.size.x * image.size.y);
    stbtt_MakeGlyphBitmap(font(), image.coverage.data(), image.size.x, image.size.y, image.size.x,
                          scale, scale, glyph);
    return image;
}

int advance_of(char32_t letter, int size) {
    int advance = 0;
    stbtt_GetCodepointHMetrics(font(), static_cast<int>(letter), &advance, nullptr);
    return static_cast<int>(std::lround(advance * scale_for(size)));
}

bool has_glyph(char32_t letter) {
    return stbtt_FindGlyphIndex(font(), static_cast<int>(letter)) != 0;
}

int text_width(std::string_view text, int size) {
    int width = 0;
    for (const char32_t letter : base::decode(text)) width += advance_of(letter, size);
    return width;
}

}  // namespace snake3d::scene
