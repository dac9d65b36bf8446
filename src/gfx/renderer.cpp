#include "snake3d/gfx/renderer.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <stdexcept>
#include <string_view>

#include "batches.hpp"
#include "overlay.hpp"
#include "scenery_pass.hpp"
#include "shadow_pass.hpp"
#include "sky_pass.hpp"
#include "still_picture.hpp"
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

void clear_depth() {
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

}  // namespace

struct Renderer::Passes {
    void draw_fast(const scene::Frame& frame);
    void draw_high(const scene::Frame& frame);
    void draw_silhouettes(const scene::Frame& frame);
    void draw_solids(const scene::Frame& frame, const Program& solid);
    void draw_decals(const scene::Frame& frame) const;

    bool is_software = false;
    SkyPass sky;
    SceneryPass scenery;
    Batches batches;
    Textures textures;
    Program fast{"instance.vert", "fast.frag", "FAST"};
    Program decal{"instance.vert", "decal.frag", "DECAL"};
    std::optional<StillPicture> still;
    std::optional<ShadowPass> high;
    Overlay overlay;
};

void Renderer::Passes::draw_fast(const scene::Frame& frame) {
    high.reset();
    glViewport(0, 0, frame.size.x, frame.size.y);
    const Target& backdrop = sky.picture(frame);
    const auto draw_sample = [&](Target& target, glm::vec2 jitter) {
        target.bind(frame.size);
        backdrop.copy();
        clear_depth();
        scenery.draw(frame, {.jitter = jitter});
    };
    const Target* picture = still ? still->update(frame, draw_sample) : nullptr;

    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    (picture != nullptr ? *picture : backdrop).copy();
    if (picture == nullptr) clear_depth();
    // The depth test spares the ground under a snake that is drawn before it. But silhouettes need
    // the depth of the scenery alone.
    const bool scenery_first = !frame.silhouettes.empty();
    const auto draw_scenery = [&] {
        if (picture == nullptr) scenery.draw(frame, {.must_be_quick = is_software});
    };
    if (scenery_first) {
        draw_scenery();
        draw_silhouettes(frame);
    }
    batches.upload({frame.instances});
    draw_solids(frame, fast);
    if (!scenery_first) draw_scenery();
    draw_decals(frame);
}

void Renderer::Passes::draw_high(const scene::Frame& frame) {
    if (!high) high.emplace();
    batches.upload({frame.instances});
    const Program& lit = high->begin(frame, batches);
    glViewport(0, 0, frame.size.x, frame.size.y);
    clear_depth();
    sky.draw(frame);
    scenery.draw(frame, {.shadows = &*high});
    if (!frame.silhouettes.empty()) {
        draw_silhouettes(frame);
        batches.upload({frame.instances});
    }
    draw_solids(frame, lit);
    draw_decals(frame);
    high->end();
}

void Renderer::Passes::draw_silhouettes(const scene::Frame& frame) {
    batches.upload({frame.silhouettes});
    use_for(decal, frame);
    glDepthFunc(GL_GREATER);
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    // The stencil lets each pixel be tinted once, however many instances overlap there.
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_EQUAL, 0, 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
    for (const Batches::Batch& batch : batches.solids()) batches.draw(batch);
    glDisable(GL_STENCIL_TEST);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LESS);
}

void Renderer::Passes::draw_solids(const scene::Frame& frame, const Program& solid) {
    use_for(solid, frame);
    for (const Batches::Batch& batch : batches.solids()) {
        solid.set("period", textures.bind(batch.texture, high ? Quality::high : Quality::fast));
        batches.draw(batch);
    }
}

void Renderer::Passes::draw_decals(const scene::Frame& frame) const {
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
    passes_->is_software = is_software_;
    if (Target::can_copy_depth()) passes_->still.emplace();
}

Renderer::~Renderer() = default;

bool Renderer::is_refining() const {
    return !passes_->high && passes_->still && !passes_->still->is_finished();
}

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
