#include "textures.hpp"

#include <glm/common.hpp>
#include <string>

#include "snake3d/assets/assets.hpp"
#include "snake3d/scene/frame/image.hpp"

namespace snake3d::gfx {
namespace {

/// In the order of scene::Texture.
constexpr std::array file_names{
    "plain",      "diamond_skin", "band_skin",  "spot_skin", "chevron_skin", "stripe_skin",
    "tiger_skin", "heart_skin",   "scale_skin", "star_skin", "wave_skin",    "check_skin",
    "diamonds",   "bands",        "spots",      "chevrons",  "spine",        "facet",
    "eye",        "wide_eye",     "dazed_eye",  "happy_eye", "peel",         "bricks",
    "cracks",     "stone"};
static_assert(file_names.size() == scene::texture_count, "a texture has no file");

constexpr int small_mipmap = 2;

/// Stone repeats. The others are fitted to each instance.
constexpr glm::vec2 stone_period{2, 2};

scene::Image halved(const scene::Image& image) {
    scene::Image half{glm::max(image.size / 2, 1), image.channels, {}};
    half.bytes.reserve(half.size.x * half.size.y * half.channels);
    const int row = image.size.x * image.channels;
    const int right = image.size.x > 1 ? image.channels : 0;
    const int down = image.size.y > 1 ? row : 0;
    for (int y = 0; y < half.size.y; ++y) {
        for (int x = 0; x < half.size.x; ++x) {
            for (int channel = 0; channel < image.channels; ++channel) {
                const std::uint8_t* at = &image.bytes[2 * (y * row + x * image.channels) + channel];
                half.bytes.push_back((at[0] + at[right] + at[down] + at[down + right] + 2) / 4);
            }
        }
    }
    return half;
}

void upload(const std::string& name) {
    const std::string file = "resources/textures/" + name + ".png";
    const bool shaded = file.ends_with("_skin.png");
    upload_with_mipmaps(scene::decode_png(assets::get(file), shaded ? 2 : 1));
}

}  // namespace

void upload_with_mipmaps(scene::Image image) {
    constexpr std::array<GLenum, 4> stored{GL_R8, GL_RG8, GL_RGB8, GL_RGBA8};
    constexpr std::array<GLenum, 4> given{GL_RED, GL_RG, GL_RGB, GL_RGBA};
    for (int level = 0;; ++level) {
        glTexImage2D(GL_TEXTURE_2D, level, stored.at(image.channels - 1), image.size.x,
                     image.size.y, 0, given.at(image.channels - 1), GL_UNSIGNED_BYTE,
                     image.bytes.data());
        if (image.size == glm::ivec2{1}) return;
        image = halved(image);
    }
}

void set_filter(Filter filter, int nearest_level) {
    constexpr std::array shrinking{GL_NEAREST, GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR_MIPMAP_LINEAR};
    const bool nearest = filter == Filter::nearest;
    const bool high = filter == Filter::anisotropic;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, nearest ? nearest_level : 0);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, shrinking[static_cast<int>(filter)]);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, nearest ? GL_NEAREST : GL_LINEAR);
    if (GLAD_GL_EXT_texture_filter_anisotropic != 0) {
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, high ? 8 : 1);
    }
}

glm::vec2 Textures::bind(scene::Texture texture, Filter filter) {
    Slot& slot = slots_[static_cast<int>(texture)];
    glBindTexture(GL_TEXTURE_2D, slot.object.id());
    if (!slot.filter) upload(file_names[static_cast<int>(texture)]);
    if (slot.filter != filter) set_filter(filter, small_mipmap);
    slot.filter = filter;
    return texture == scene::Texture::stone ? stone_period : glm::vec2{0};
}

}  // namespace snake3d::gfx
