#include "snake3d/gfx/renderer.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <stdexcept>
#include <string_view>

#include "batches.hpp"
#include "high_look.hpp"
#include "overlay.hpp"
#include "textures.hpp"

namespace snake3d::gfx {
namespace {

using core::Quality;

bool drawn_by_the_processor() {
    constexpr std::array names{"llvmpipe", "softpipe", "SWR", "Software", "Basic Render"};
    const std::string_view renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return std::ranges::any_of(
        names, [&](const char* name) { return renderer.find(name) != std::string_view::npos; });
}

void use_for(const Program& program, const scene::Frame& frame) {
    program.use();
    program.set("camera", scene::Sight(frame.camera, frame.size).matrix());
    program.set("sun", frame.sun);
    program.set("brightness", frame.brightness);
}

void clear(const scene::Frame& frame) {
    const scene::Colour colour = mix(scene::black, frame.backdrop, frame.brightness);
    glViewport(0, 0, frame.size.x, frame.size.y);
    glClearColor(colour.red / 255.0F, colour.green / 255.0F, colour.blue / 255.0F, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

}  // namespace

struct Renderer::Passes {
    Batches batches;
    Textures textures;
    Program fast{"piece.vert", "fast.frag", "FAST"};
    Program decal{"piece.vert", "decal.frag", "DECAL"};
    std::optional<HighLook> high;
    Overlay overlay;
};

Renderer::Renderer(GlLoader loader) {
    if (gladLoadGL(loader) < GLAD_MAKE_VERSION(3, 3)) {
        throw std::runtime_error("the graphics driver does not offer OpenGL 3.3");
    }
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    // The window's alpha stays at 1, or a compositor would show the desktop through shadows.
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    is_software_ = drawn_by_the_processor();
    passes_ = std::make_unique<Passes>();
}

Renderer::~Renderer() = default;

void Renderer::draw(const scene::Frame& frame, Quality quality) {
    auto& [batches, textures, fast, decal, high, overlay] = *passes_;
    if (quality == Quality::fast) high.reset();
    if (quality == Quality::high && !high) high.emplace();

    batches.upload(frame.pieces);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);

    const Program& solid = high ? high->begin(frame, batches) : fast;
    clear(frame);
    use_for(solid, frame);
    for (const Batches::Batch& batch : batches.solids()) {
        solid.set("period", textures.bind(batch.texture, quality));
        batches.draw(batch);
    }

    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    use_for(decal, frame);
    for (const Batches::Batch& batch : batches.decals()) batches.draw(batch);
    if (high) high->end();

    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    overlay.draw(frame);
}

scene::Image read_pixels(glm::ivec2 size) {
    scene::Image image{size, 3, std::vector<std::uint8_t>(size.x * size.y * 3)};
    glReadPixels(0, 0, size.x, size.y, GL_RGB, GL_UNSIGNED_BYTE, image.bytes.data());
    const auto row = [&](int y) { return image.bytes.begin() + y * size.x * 3; };
    for (int y = 0; y < size.y / 2; ++y) std::swap_ranges(row(y), row(y + 1), row(size.y - 1 - y));
    return image;
}

}  // namespace snake3d::gfx
