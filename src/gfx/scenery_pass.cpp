#include "scenery_pass.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <glm/gtc/matrix_transform.hpp>
#include <utility>

#include "shadow_pass.hpp"
#include "textures.hpp"

namespace snake3d::gfx {
namespace {

using glm::vec3;
using scene::Detail;
using scene::Frame;
using Chunk = scene::Scenery::Chunk;

/// Without a graphics card, this many cost about half as much as all of a small window's pixels.
constexpr int quad_budget = 1400;

/// In pixels. On smaller cells the coarse mesh leaves out patterns, but not the chequer.
constexpr float least_cell_for_patterns = 30;

/// Whether any of a chunk's quads may show a point its front, or with `side` -1 its back.
bool shows_side_to(const Chunk& chunk, vec3 point, float side) {
    const vec3 normal = chunk.normal * side;
    const vec3 rearmost = glm::mix(chunk.high, chunk.low, glm::greaterThan(normal, vec3{0}));
    return chunk.normal == vec3{0} || glm::dot(normal, point - rearmost) > 0;
}

/// Whether a chunk may lie in the cone from the eye through the cutaway, at any distance.
bool is_in_line(const Chunk& chunk, const scene::Cutaway& cutaway, vec3 eye) {
    const vec3 axis = cutaway.point - eye;
    const vec3 centre = (chunk.low + chunk.high) / 2.0F - eye;
    const float along = std::max(0.0F, glm::dot(centre, axis) / glm::dot(axis, axis));
    return cutaway.radius > 0 &&
           glm::distance(centre, axis * along) <
               cutaway.radius * along + 0.6F * glm::distance(chunk.low, chunk.high);
}

void scissor_to_cutaway(const Frame& frame, const scene::ViewProjection& projection) {
    const auto& [point, radius] = frame.cutaway;
    const glm::vec2 centre = projection.pixel_of(point).value_or(glm::vec2{0});
    // Off the middle of the window, a circle shows a little stretched.
    const int half = static_cast<int>(1.2F * radius * projection.scale_at(point) * frame.size.y);
    glScissor(static_cast<int>(centre.x) - half, frame.size.y - static_cast<int>(centre.y) - half,
              2 * half, 2 * half);
}

}  // namespace

SceneryPass::SceneryPass() {
    using Corner = scene::Scenery::Vertex;
    glBindVertexArray(layout_.id());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.id());
    point_attribute<Corner>(0, 3, GL_FLOAT, offsetof(Corner, at));
    point_attribute<Corner>(1, 2, GL_FLOAT, offsetof(Corner, uv));
    point_attribute<Corner>(2, 4, GL_UNSIGNED_BYTE, offsetof(Corner, colour));
    point_attribute<Corner>(3, 4, GL_BYTE, offsetof(Corner, normal));
}

void SceneryPass::upload(const scene::Scenery& scenery) {
    std::vector<GLuint> indices;
    indices.reserve(scenery.vertices.size() / 4 * 6);
    for (GLuint first = 0; first < scenery.vertices.size(); first += 4) {
        for (const GLuint corner : {0, 1, 2, 0, 2, 3}) indices.push_back(first + corner);
    }
    fill(GL_ARRAY_BUFFER, vertices_, scenery.vertices, GL_STATIC_DRAW);
    fill(GL_ELEMENT_ARRAY_BUFFER, indices_, indices, GL_STATIC_DRAW);
}

Detail SceneryPass::quick_detail(const Frame& frame) {
    if (frame.scenery->is_slow_to_fill) return Detail::coarse;
    const scene::ViewProjection projection(frame.camera, frame.size);
    int quads = 0;
    for (const Chunk& chunk : frame.scenery->chunks) {
        if (chunk.detail == Detail::fine && shows_side_to(chunk, frame.camera.eye(), 1) &&
            projection.sees_box(chunk.low, chunk.high)) {
            quads += chunk.quad_count;
        }
    }
    // Going back takes a wide margin, or detail would flicker on and off.
    const int limit = last_detail_ == Detail::fine ? quad_budget : quad_budget / 2;
    return last_detail_ = quads > limit ? Detail::coarse : Detail::fine;
}

void SceneryPass::draw(const Frame& frame, const Options& options) {
    if (!frame.scenery) return;
    glBindVertexArray(layout_.id());
    if (uploaded_ != frame.scenery) upload(*frame.scenery);
    uploaded_ = frame.scenery;

    const scene::ViewProjection projection(frame.camera, frame.size);
    const vec3 eye = frame.camera.eye();
    const Detail detail = options.must_be_quick ? quick_detail(frame) : Detail::fine;
    std::vector<const Chunk*> whole;
    std::vector<const Chunk*> cut;
    std::vector<const Chunk*> inside;
    for (const Chunk& chunk : frame.scenery->chunks) {
        if (chunk.detail != detail) continue;
        if (!projection.sees_box(chunk.low, chunk.high)) continue;
        const bool in_line = is_in_line(chunk, frame.cutaway, eye);
        if (in_line && shows_side_to(chunk, eye, -1)) inside.push_back(&chunk);
        if (!frame.camera.orthographic && !shows_side_to(chunk, eye, 1)) continue;
        (in_line && shows_side_to(chunk, frame.cutaway.point, -1) ? cut : whole).push_back(&chunk);
    }

    // Nearer chunks go first, so that the depth test spares what they hide.
    std::ranges::sort(whole, {}, [&](const Chunk* chunk) {
        return std::pair{chunk->finish, glm::distance(eye, (chunk->low + chunk->high) / 2.0F)};
    });
    draw_chunks(cut, "CUT ", frame, options);
    draw_chunks(whole, "", frame, options);
    // Where the cutaway opens a solid, the backs of its far faces close it again.
    if (inside.empty()) return;
    scissor_to_cutaway(frame, projection);
    glEnable(GL_SCISSOR_TEST);
    glCullFace(GL_FRONT);
    draw_chunks(inside, "INSIDE ", frame, options);
    glCullFace(GL_BACK);
    glDisable(GL_SCISSOR_TEST);
}

void SceneryPass::draw_chunks(const std::vector<const Chunk*>& chunks, const std::string& variant,
                              const Frame& frame, const Options& options) {
    const float pixels_per_cell =
        scene::ViewProjection(frame.camera, frame.size).scale_at(frame.camera.target) *
        frame.size.y;
    for (auto chunk = chunks.begin(); chunk != chunks.end();) {
        const scene::Finish finish = (*chunk)->finish;
        const bool too_small =
            (*chunk)->detail == Detail::coarse && pixels_per_cell < least_cell_for_patterns;
        const bool textured =
            finish.chequered || (finish.pattern != scene::Pattern::plain && !too_small);
        use(variant + (textured ? "TEXTURED " : ""), frame, options);
        if (textured) bind(finish, pixels_per_cell, options);

        std::vector<GLsizei> counts;
        std::vector<const void*> offsets;
        for (; chunk != chunks.end() && (*chunk)->finish == finish; ++chunk) {
            counts.push_back((*chunk)->quad_count * 6);
            offsets.push_back(buffer_offset(sizeof(GLuint) * (*chunk)->first_quad * 6));
        }
        glMultiDrawElements(GL_TRIANGLES, counts.data(), GL_UNSIGNED_INT, offsets.data(),
                            static_cast<GLsizei>(counts.size()));
    }
}

void SceneryPass::use(const std::string& variant, const Frame& frame, const Options& options) {
    const std::string macros = variant + (frame.shows_relief ? "RELIEF " : "") +
                               (options.shadows != nullptr ? "SHADOWED" : "");
    const Program& program =
        programs_.try_emplace(macros, "scenery.vert", "scenery.frag", macros).first->second;
    const glm::mat4 shift =
        glm::translate(glm::mat4{1}, {options.jitter * 2.0F / glm::vec2{frame.size}, 0});
    program.use();
    program.set("camera", shift * scene::ViewProjection(frame.camera, frame.size).matrix());
    program.set("brightness", frame.brightness);
    program.set("eye", frame.camera.eye());
    program.set("sun", frame.sun);
    program.set("target", frame.camera.target);
    program.set("cut_point", frame.cutaway.point);
    program.set("cut_radius", frame.cutaway.radius);
    if (options.shadows != nullptr) options.shadows->lend_map_to(program);
}

void SceneryPass::bind(scene::Finish finish, float pixels_per_cell, const Options& options) {
    const auto [entry, is_new] = textures_.try_emplace(finish);
    glBindTexture(GL_TEXTURE_2D, entry->second.id());
    if (is_new) upload_with_mipmaps(paint_finish(finish));
    // Choosing a mipmap for each pixel is dear in software, so the fast look takes one for all.
    // A still picture is supersampled, which smooths its textures too.
    const float texels_per_pixel = scene::finish_texels_per_cell / pixels_per_cell;
    const int level = std::clamp(static_cast<int>(std::log2(texels_per_pixel) + 0.4F), 0, 6);
    set_filter(options.shadows != nullptr ? Filter::anisotropic : Filter::nearest, level);
}

}  // namespace snake3d::gfx
