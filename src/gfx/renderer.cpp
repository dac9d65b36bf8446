#include "snake3d/gfx/renderer.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <utility>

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
using scene::Mesh;

/// With more, a snake covers much of the window, and filtering its skin is dear in software.
constexpr int instance_budget = 300;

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

/// Whether OpenGL has refused anything since the last call. It keeps one flag for each kind.
bool take_errors() {
    constexpr int kinds = 8;
    int errors = 0;
    while (errors < kinds && glGetError() != GL_NO_ERROR) ++errors;
    return errors > 0;
}

void clear_depth() {
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

/// What a pixel shows, as the stencil holds it. Silhouettes show through scenery alone.
enum class Surface : std::uint8_t { scenery, instance };

/// Notes in the stencil whatever is drawn next, if the frame needs to know.
void mark_pixels(const scene::Frame& frame, Surface surface) {
    if (frame.silhouettes.empty()) return;
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_ALWAYS, static_cast<GLint>(surface), 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
}

}  // namespace

struct Renderer::Passes {
    void draw_fast(const scene::Frame& frame);
    void draw_high(const scene::Frame& frame);
    void draw_silhouettes(const scene::Frame& frame);
    void draw_solids(const scene::Frame& frame, const Program& solid, bool must_be_quick);
    void draw_decals(const scene::Frame& frame) const;

    /// Does without the next thing that needs a copy between framebuffers. False if none is left.
    bool fall_back();

    bool is_software = false;
    bool can_resolve_samples = true;
    bool can_copy_sky = true;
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
    const Target* backdrop = can_copy_sky ? &sky.picture(frame) : nullptr;
    const auto draw_sample = [&](Target& target, glm::vec2 jitter) {
        target.bind(frame.size);
        backdrop->copy();
        clear_depth();
        scenery.draw(frame, {.jitter = jitter});
    };
    const Target* picture = still ? still->update(frame, draw_sample) : nullptr;

    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    if (backdrop == nullptr) {
        sky.draw(frame);
    } else {
        (picture != nullptr ? picture : backdrop)->copy();
    }
    if (picture == nullptr) clear_depth();
    // The depth test spares the ground under a snake that is drawn before it.
    batches.upload(frame.instances);
    mark_pixels(frame, Surface::instance);
    draw_solids(frame, fast, is_software && picture == nullptr);
    mark_pixels(frame, Surface::scenery);
    if (picture == nullptr) scenery.draw(frame, {.must_be_quick = is_software});
    glDisable(GL_STENCIL_TEST);
    draw_decals(frame);
    draw_silhouettes(frame);
}

void Renderer::Passes::draw_high(const scene::Frame& frame) {
    if (!high) high.emplace();
    batches.upload(frame.instances);
    const Program& lit = high->begin(frame, batches);
    glViewport(0, 0, frame.size.x, frame.size.y);
    clear_depth();
    sky.draw(frame);
    mark_pixels(frame, Surface::instance);
    draw_solids(frame, lit, false);
    mark_pixels(frame, Surface::scenery);
    scenery.draw(frame, {.shadows = &*high});
    glDisable(GL_STENCIL_TEST);
    draw_decals(frame);
    draw_silhouettes(frame);
    high->end();
}

void Renderer::Passes::draw_silhouettes(const scene::Frame& frame) {
    if (frame.silhouettes.empty()) return;
    batches.upload(frame.silhouettes);
    use_for(decal, frame);
    glDepthFunc(GL_GREATER);
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    // Each pixel is tinted once, however many instances overlap there.
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_EQUAL, static_cast<GLint>(Surface::scenery), 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
    for (const Batches::Batch& batch : batches.solids()) batches.draw(batch);
    glDisable(GL_STENCIL_TEST);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LESS);
}

void Renderer::Passes::draw_solids(const scene::Frame& frame, const Program& solid,
                                   bool must_be_quick) {
    use_for(solid, frame);
    for (const Batches::Batch& batch : batches.solids()) {
        const bool is_tube = batch.mesh == Mesh::tube || batch.mesh == Mesh::straight_tube;
        const bool is_crowded = must_be_quick && std::ssize(frame.instances) > instance_budget;
        const Filter filter = high                    ? Filter::anisotropic
                              : is_crowded && is_tube ? Filter::nearest
                                                      : Filter::bilinear;
        solid.set("period", textures.bind(batch.texture, filter));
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

bool Renderer::Passes::fall_back() {
    if (high) return std::exchange(can_resolve_samples, false);
    if (!still) return std::exchange(can_copy_sky, false);
    still.reset();
    return true;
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
    take_errors();
}

Renderer::~Renderer() = default;

bool Renderer::is_refining() const {
    return !passes_->high && passes_->still && !passes_->still->is_finished();
}

void Renderer::draw(const scene::Frame& frame, Quality quality) {
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    // A driver may refuse a copy, or a framebuffer, and says so only by an error.
    do {
        if (quality == Quality::high && passes_->can_resolve_samples) {
            passes_->draw_high(frame);
        } else {
            passes_->draw_fast(frame);
        }
    } while (take_errors() && passes_->fall_back());
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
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
