#include "overlay.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/gtc/constants.hpp>
#include <utility>

#include "snake3d/base/text.hpp"
#include "snake3d/scene/frame/font.hpp"

namespace snake3d::gfx {
namespace {

using glm::vec2;

constexpr int largest_atlas = 4096;
/// In pixels. A smaller panel is not worth a draw call of its own.
constexpr float least_opaque_run = 2000;

vec2 outward_of(vec2 from, vec2 to) {
    const vec2 along = glm::normalize(to - from);
    return {along.y, -along.x};
}

/// With premultiplied alpha, so that filtering draws no fringe from the clear pixels.
void upload(const scene::Picture& picture, const TextureObject& texture) {
    scene::Image image = *picture.image;
    for (std::size_t i = 0; i < image.bytes.size(); ++i) {
        if (i % 4 != 3) image.bytes[i] = image.bytes[i] * image.bytes[i | 3U] / 255;
    }
    glBindTexture(GL_TEXTURE_2D, texture.id());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.size.x, image.size.y, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, image.bytes.data());
    // At its own size a picture needs no filtering, which is dear in software.
    const GLint filter = vec2{image.size} == picture.rect.size ? GL_NEAREST : GL_LINEAR;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

}  // namespace

Overlay::Overlay() {
    glBindVertexArray(layout_.id());
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.id());
    point_attribute<Vertex>(0, 2, GL_FLOAT, offsetof(Vertex, position));
    point_attribute<Vertex>(1, 2, GL_FLOAT, offsetof(Vertex, texel));
    point_attribute<Vertex>(2, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, colour));
}

void Overlay::draw(const scene::Frame& frame) {
    std::erase_if(textures_, [](const auto& entry) { return entry.first.expired(); });
    atlas_.bind();
    build(frame);
    // First drop the letters of past frames; grow only if this frame's own do not fit.
    for (int side = atlas_.side(); atlas_.full() && side <= largest_atlas; side *= 2) {
        atlas_.restart(side);
        build(frame);
    }

    glBindVertexArray(layout_.id());
    fill(GL_ARRAY_BUFFER, buffer_, vertices_, GL_STREAM_DRAW);

    start_run(program_);  // It marks the end of the last.
    for (auto run = runs_.begin(); run + 1 != runs_.end(); ++run) {
        run->program->use();
        run->program->set("window", vec2{frame.size});
        if (run->program == &opaque_program_) {
            glDisable(GL_BLEND);
        } else {
            glEnable(GL_BLEND);
        }
        if (run->picture != 0) glBindTexture(GL_TEXTURE_2D, run->picture);
        glDrawArrays(GL_TRIANGLES, run->first, run[1].first - run->first);
        if (run->picture != 0) atlas_.bind();
    }
}

void Overlay::start_run(const Program& program, GLuint picture) {
    runs_.push_back({static_cast<GLint>(vertices_.size()), &program, picture});
}

void Overlay::build(const scene::Frame& frame) {
    vertices_.clear();
    runs_.clear();
    start_run(program_);
    for (const scene::Mark& mark : frame.overlay) {
        std::visit([this](const auto& shape) { add(shape); }, mark);
    }
}

void Overlay::add(const scene::Panel& panel) {
    const scene::Rect& rect = panel.rect;
    // A sliver of straight edge remains, so that no two points of the outline coincide.
    const float radius = std::min(panel.radius, std::min(rect.size.x, rect.size.y) / 2 - 0.1F);
    const bool is_opaque =
        panel.colour.alpha == 255 && rect.size.x * rect.size.y > least_opaque_run;
    if (radius < 1) {
        if (is_opaque) start_run(opaque_program_);
        add_rect(rect, GlyphAtlas::solid_texel, vec2{0}, panel.colour);
        if (is_opaque) start_run(program_);
        return;
    }

    const scene::Rect inner = rect.grown(-radius);
    const std::array centres{inner.end(), vec2{inner.corner.x, inner.end().y}, inner.corner,
                             vec2{inner.end().x, inner.corner.y}};
    const int steps = static_cast<int>(std::sqrt(radius)) + 1;
    std::vector<vec2> outline;
    for (int corner = 0; corner < 4; ++corner) {
        for (int step = 0; step <= steps; ++step) {
            const float angle = glm::half_pi<float>() * (corner + static_cast<float>(step) / steps);
            outline.push_back(centres[corner] + radius * vec2{std::cos(angle), std::sin(angle)});
        }
    }
    add_convex(outline, panel.colour, is_opaque);
}

void Overlay::add(const scene::Arrowhead& arrowhead) {
    const vec2 ahead = arrowhead.direction * arrowhead.size;
    const vec2 aside{-ahead.y, ahead.x};
    const vec2 base = arrowhead.at - ahead * 0.36F;
    add_convex(std::array{base + ahead * 0.82F, base + aside / 2.0F, base - aside / 2.0F},
               arrowhead.colour);
}

void Overlay::add(const scene::Label& label) {
    vec2 pen = glm::round(label.at + vec2{0, label.size * scene::capital_height / 2});
    for (const char32_t letter : base::decode(label.text)) {
        const GlyphAtlas::Glyph& glyph = atlas_.find(letter, label.size);
        add_rect({pen + vec2{glyph.offset}, glyph.size}, glyph.texel, glyph.size, label.colour);
        pen.x += glyph.advance;
    }
}

void Overlay::add(const scene::Picture& picture) {
    const auto [entry, is_new] = textures_.try_emplace(picture.image);
    if (is_new) {
        upload(picture, entry->second);
        atlas_.bind();
    }
    start_run(picture_program_, entry->second.id());
    add_rect(picture.rect, vec2{0}, vec2{1}, scene::white);
    start_run(program_);
}

/// The outline runs clockwise. Its edge fades over one pixel, which stands in for multisampling.
void Overlay::add_convex(std::span<const vec2> outline, scene::Colour colour, bool is_opaque) {
    const std::size_t count = outline.size();
    const auto edge_at = [&](std::size_t i) {
        const vec2 point = outline[i % count];
        const vec2 before = outward_of(outline[(i + count - 1) % count], point);
        const vec2 after = outward_of(point, outline[(i + 1) % count]);
        const vec2 half_pixel = (before + after) / (2 + 2 * glm::dot(before, after));
        return std::pair{Vertex{point - half_pixel, GlyphAtlas::solid_texel, colour},
                         Vertex{point + half_pixel, GlyphAtlas::solid_texel, faded(colour, 0)}};
    };
    std::vector<Vertex> inside;
    auto last = edge_at(0);
    for (std::size_t i = 1; i <= count; ++i) {
        const auto next = edge_at(i);
        add_quad(last.first, last.second, next.second, next.first);
        inside.push_back(last.first);
        last = next;
    }
    if (is_opaque) start_run(opaque_program_);
    // A strip from side to side has fewer long slivers than a fan.
    for (std::size_t low = 0, high = count - 1; low + 1 < high; ++low, --high) {
        add_quad(inside[low], inside[low + 1], inside[high - 1], inside[high]);
    }
    if (is_opaque) start_run(program_);
}

void Overlay::add_quad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d) {
    vertices_.insert(vertices_.end(), {a, b, c, a, c, d});
}

void Overlay::add_rect(scene::Rect rect, vec2 texel, vec2 texels, scene::Colour colour) {
    const auto at = [&](vec2 corner) {
        return Vertex{rect.corner + rect.size * corner, texel + texels * corner, colour};
    };
    add_quad(at({0, 0}), at({1, 0}), at({1, 1}), at({0, 1}));
}

}  // namespace snake3d::gfx
