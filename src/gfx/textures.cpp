#include "textures.hpp"

#include <string>

#include "mipmaps.hpp"
#include "snake3d/assets/assets.hpp"
#include "snake3d/scene/frame/image.hpp"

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

void set_filter(Filter filter) {
    constexpr std::array shrinking{GL_NEAREST, GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR_MIPMAP_LINEAR};
    const bool nearest = filter == Filter::nearest;
    const bool high = filter == Filter::anisotropic;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, nearest ? 2 : 0);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, shrinking[static_cast<int>(filter)]);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, nearest ? GL_NEAREST : GL_LINEAR);
    if (GLAD_GL_EXT_texture_filter_anisotropic != 0) {
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, high ? 8 : 1);
    }
}

}  // namespace

glm::vec2 Textures::bind(scene::Texture texture, Filter filter) {
    const Source& source = sources[static_cast<int>(texture)];
    Slot& slot = slots_[static_cast<int>(texture)];
    glBindTexture(GL_TEXTURE_2D, slot.object.id());
    if (!slot.filter) upload(source);
    if (slot.filter != filter) set_filter(filter);
    slot.filter = filter;
    return source.period;
}

}  // namespace snake3d::gfx
