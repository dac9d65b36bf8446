#include "snake3d/gfx/renderer.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <stdexcept>
#include <string_view>

#include "batches.hpp"
#include "overlay.hpp"
#include "scenery_cache.hpp"
#include "shadow_pass.hpp"
#include "textures.hpp"

namespace snake3d::gfx {
namespace {

using base::Quality;

bool drawn_by_the_processor() {
    constexpr std::array names{"llvmpipe", "softpipe", "SWR", "Software", "Basic Render"};
    const std::string_view renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return std::ranges::any_of(
        names, [&](const char* name) { return renderer.find(name) != std::string_view::npos; });
}

void use_for(const Program& program, const scene::Frame& frame) {
    program.use();
    program.set("camera", scene::ViewProjection(frame.camera, frame.size).matrix());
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
    void draw_fast(const scene::Frame& frame);
    void draw_high(const scene::Frame& frame);
    void draw_batches(const scene::Frame& frame, const Program& solid);

    Batches batches;
    Textures textures;
    Program fast{"instance.vert", "fast.frag", "FAST"};
    Program decal{"instance.vert", "decal.frag", "DECAL"};
    std::optional<SceneryCache> cache;
    std::optional<ShadowPass> high;
    Overlay overlay;
};

void Renderer::Passes::draw_fast(const scene::Frame& frame) {
    high.reset();
    const auto state = cache ? cache->check(frame) : SceneryCache::State::changed;
    if (state == SceneryCache::State::changed) {
        clear(frame);
        batches.upload({frame.instances, frame.scenery});
    } else {
        if (state == SceneryCache::State::settled) {
            cache->begin_storing();
            clear(frame);
            batches.upload({frame.scenery});
            draw_batches(frame, fast);
        }
        cache->restore();
        batches.upload({frame.instances});
    }
    draw_batches(frame, fast);
}

void Renderer::Passes::draw_high(const scene::Frame& frame) {
    if (!high) high.emplace();
    batches.upload({frame.instances, frame.scenery});
    const Program& lit = high->begin(frame, batches);
    clear(frame);
    draw_batches(frame, lit);
    high->end();
}

void Renderer::Passes::draw_batches(const scene::Frame& frame, const Program& solid) {
    use_for(solid, frame);
    for (const Batches::Batch& batch : batches.solids()) {
        solid.set("period", textures.bind(batch.texture, high ? Quality::high : Quality::fast));
        batches.draw(batch);
    }

    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    use_for(decal, frame);
    for (const Batches::Batch& batch : batches.decals()) batches.draw(batch);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
}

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
    if (is_software_ && SceneryCache::is_supported()) passes_->cache.emplace();
}

Renderer::~Renderer() = default;

void Renderer::draw(const scene::Frame& frame, Quality quality) {
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    if (quality == Quality::high) {
        passes_->draw_high(frame);
    } else {
        passes_->draw_fast(frame);
    }

    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    passes_->overlay.draw(frame);
    glDisable(GL_BLEND);
}

scene::Image read_pixels(glm::ivec2 size) {
    scene::Image image{size, 3, std::vector<std::uint8_t>(size.x * size.y * 3)};
    glReadPixels(0, 0, size.x, size.y, GL_RGB, GL_UNSIGNED_BYTE, image.bytes.data());
    const auto row = [&](int y) { return image.bytes.begin() + y * size.x * 3; };
    for (int y = 0; y < size.y / 2; ++y) std::swap_ranges(row(y), row(y + 1), row(size.y - 1 - y));
    return image;
}

}  // namespace snake3d::gfx
