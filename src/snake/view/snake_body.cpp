// The body is a cube at the centre of each cell, strung on links. The cubes stand still: each
// swells as the head leaves it and dwindles as the tail comes, so only the two ends move.
#include <cmath>

#include "snake3d/scene/easing.hpp"
#include "snake_parts.hpp"

namespace snake3d::snake {
namespace {

using glm::vec3;
using scene::Mesh;

constexpr float cube_width = 0.72F;
constexpr float tip_width = 0.17F;
constexpr float thickness = 0.7F;  // No part of the body is further than this from its line.

/// A cell that takes less of the window's height than this is drawn as part of a plain bar.
constexpr float least_detailed_scale = 1.0F / 42;

/// Only so much of a very long snake has cubes, which keeps a frame's triangles within bounds.
float detailed_length(float length) {
    return std::max(1200 - length, 100.0F);
}

class Body {
public:
    Body(const scene::Stage& stage, const SnakePath& path, const Skin& skin)
        : stage_(stage),
          path_(path),
          skin_(skin),
          length_(path.head_arc() - path.tail_arc()),
          taper_length_(std::min(std::max(length_, 1.0F), skin.longest_taper)) {}

    void add() const {
        const int first = path_.index_at(path_.head_arc());
        const int last = path_.index_at(path_.tail_arc());
        Knot ahead = knot_at(first, path_.head_arc());
        ahead.transform.at = path_.head_in(first).at;
        for (int index = first; index <= last; ++index) {
            const float arc = SnakePath::centre_arc(index);
            if (arc >= path_.head_arc() || arc <= path_.tail_arc()) continue;
            const Knot knot = knot_at(index, arc);
            if (knot.detailed && stage_.projection.sees(knot.transform.at, thickness) &&
                !is_hidden(knot)) {
                add_cube(knot);
            }

            // One link serves a whole straight run, except where the body narrows.
            const bool in_a_run = index > first + 1 && arc > path_.tail_arc() + taper_length_ + 1 &&
                                  knot.detailed == ahead.detailed && runs_straight(index);
            if (in_a_run) continue;
            add_links(ahead, knot);
            ahead = knot;
        }
        add_links(ahead, knot_at(last, path_.tail_arc()));
    }

private:
    struct Knot {
        int index;
        float arc;
        Transform transform;
        bool detailed;
    };

    Knot knot_at(int index, float arc) const {
        const Transform transform = path_.along(index, arc);
        return {index, arc, transform,
                -arc < detailed_length(length_) &&
                    stage_.projection.scale_at(transform.at) >= least_detailed_scale};
    }

    bool is_hidden(const Knot& knot) const { return stage_.hides(knot.transform.at, thickness); }

    bool runs_straight(int index) const {
        return path_.segment(index).turn == Turn::none && path_.join_ahead(index) == Join::flush &&
               path_.join_ahead(index + 1) == Join::flush;
    }

    /// The widest that the body may be at an arc, given how near the tail is.
    float girth(float arc, float full) const {
        const float share = scene::ease_out((arc - path_.tail_arc()) / taper_length_);
        return skin_.scale * glm::mix(tip_width, full, share);
    }

    float link_height(float arc) const { return girth(arc, link_width) * link_height_share; }

    /// The body pales toward the tail, which tells one coil from the next.
    scene::Paint paint_at(float arc) const {
        const float along = (path_.head_arc() - arc) / std::max(length_, 12.0F);
        return {mix(skin_.paint.colour, skin_.paint.accent, 0.3F * along), skin_.paint.accent};
    }

    void add_cube(const Knot& knot) const {
        const float emerged = scene::ease_in_out((path_.head_arc() - knot.arc - 0.35F) / 0.55F);
        // It is always a little larger than its links, whose corner it fills.
        const float width = girth(knot.arc, glm::mix(link_width, cube_width, emerged)) + 0.02F;
        const float height = std::max(width * cube_height_share, link_height(knot.arc) + 0.02F);
        const Transform& transform = knot.transform;
        stage_.add({.texture = skin_.pattern,
                    .at = transform.at,
                    .facing = transform.facing,
                    .size = {width, height, width},
                    .bevel = width * 0.15F},
                   paint_at(knot.arc));
    }

    /// One link, or a half on each side of an edge or a portal.
    void add_links(const Knot& front, const Knot& back) const {
        const Join join = front.index == back.index ? Join::flush : path_.join_ahead(back.index);
        if (join == Join::flush) {
            add_link(front, back);
            return;
        }
        const float seam = -static_cast<float>(front.index);
        Knot leaving = knot_at(back.index, seam);
        const Knot entering = knot_at(front.index, seam);
        // Reaching past the cube's edge fills the corner; past any other, it dips out of sight.
        const float reach = join == Join::bend ? link_height(seam) : 0.1F;
        const float passed = std::min(path_.head_arc() - seam, seam - path_.tail_arc());
        leaving.transform.at +=
            leaving.transform.forward() * reach * scene::clamp01(passed / 0.15F);
        add_link(front, entering);
        add_link(leaving, back);
    }

    void add_link(const Knot& front, const Knot& back) const {
        const vec3 up = back.transform.up();
        vec3 span = front.transform.at - back.transform.at;
        span -= up * glm::dot(span, up);
        const float length = glm::length(span);
        const vec3 middle = back.transform.at + span / 2.0F;
        if (length < 0.01F || !stage_.projection.sees(middle, length / 2 + thickness)) return;
        if (is_hidden(front) && is_hidden(back)) return;

        // With no cubes on it, a link is wider and fills its own corners.
        const float full = front.detailed ? link_width : 0.66F;
        const float width = girth(front.arc, full);
        const float overhang = front.detailed ? 0 : 0.6F * width;
        // Two that cross at a corner differ a little in height, or their tops would flicker.
        const float step =
            static_cast<int>(path_.segment(front.index).heading) % 2 == 0 ? 0 : 0.012F;
        const glm::quat facing = scene::facing_of(span / length, up);
        stage_.add({.mesh = Mesh::box,
                    .texture = scene::Texture::spine,
                    .at = middle,
                    .facing = facing,
                    .size = {width, link_height(front.arc) - step, length + overhang},
                    .bevel = width * 0.1F,
                    .taper = girth(back.arc, full) / width},
                   paint_at((front.arc + back.arc) / 2));
        if (!front.detailed) return;
        const float shade = girth((front.arc + back.arc) / 2, cube_width);
        add_shadow(stage_, middle, facing, {shade, length + 0.4F * shade * scene::clamp01(length)},
                   shade * cube_height_share);
    }

    const scene::Stage& stage_;
    const SnakePath& path_;
    const Skin& skin_;
    float length_;
    float taper_length_;
};

}  // namespace

void add_body(const scene::Stage& stage, const SnakePath& path, const Skin& skin) {
    Body(stage, path, skin).add();
}

}  // namespace snake3d::snake
