#include "snake3d/scene/frame/image.hpp"

#include <stb_image.h>
#include <stb_image_write.h>

#include <memory>
#include <stdexcept>

namespace snake3d::scene {

Image decode_png(std::string_view png, int channels) {
    Image image{.channels = channels};
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()),
                              static_cast<int>(png.size()), &image.size.x, &image.size.y, nullptr,
                              channels),
        stbi_image_free);
    if (!pixels) throw std::runtime_error("a built-in picture is damaged");
    image.bytes.assign(pixels.get(), pixels.get() + image.size.x * image.size.y * channels);
    return image;
}

std::string encode_png(const Image& image) {
    std::string png;
    const auto append = [](void* text, void* bytes, int count) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), count);
    };
    stbi_write_png_to_func(append, &png, image.size.x, image.size.y, image.channels,
                           image.bytes.data(), 0);
    return png;
}

}  // namespace snake3d::scene
