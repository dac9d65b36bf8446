#include "textures.hpp"

#include <string>

#include "mipmaps.hpp"
#include "snake3d/assets/assets.hpp"
#include "snake3d/scene/image.hpp"

namespace snake3d::gfx {
namespace {

struct Source {
    const char* name;
    glm::vec2 period{0};
};

constexpr std::array<Source, scene::texture_count> sources{{
    {"plain"},         {"diamond_skin"}, {"band_skin"},  {"spot_skin"},  {"chevron_skin"},
    {"stripe_skin"},   {"tiger_skin"},   {"heart_skin"}, {"scale_skin"}, {"star_skin"},
    {"wave_skin"},     {"check_skin"},   {"diamonds"},   {"bands"},      {"spots"},
    {"chevrons"},      {"spine"},        {"facet"},      {"eye"},        {"wide_eye"},
    {"dazed_eye"},     {"happy_eye"},    {"peel"},       {"bricks"},     {"cracks"},
    {"stone", {2, 2}},
}};
static_assert(sources.back().name != nullptr, "a texture has no source");

void upload(const Source& source) {
    const std::string file = std::string("resources/textures/") + source.name + ".png";
    const bool shaded = file.ends_with("_skin.png");
    upload_with_mipmaps(scene::decode_png(assets::get(file), shaded ? 2 : 1));
}

void set_filter(base::Quality quality) {
    const bool high = quality == base::Quality::high;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    high ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
    if (GLAD_GL_EXT_texture_filter_anisotropic != 0) {
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, high ? 8 : 1);
    }
}

}  // namespace

glm::vec2 Textures::bind(scene::Texture texture, base::Quality quality) {
    const Source& source = sources[static_cast<int>(texture)];
    Slot& slot = slots_[static_cast<int>(texture)];
    glBindTexture(GL_TEXTURE_2D, slot.object.id());
    if (!slot.filtered_for) upload(source);
    if (slot.filtered_for != quality) set_filter(quality);
    slot.filtered_for = quality;
    return source.period;
}

}  // namespace snake3d::gfx
