// The body is a chain of beads that bend with the path, each at a fixed distance behind the head.
// Where beads would be too many or too small, a tube lies along the path and its pattern travels.
#include <algorithm>
#include <cmath>
#include <optional>

#include "creature.hpp"
#include "snake3d/scene/frame/easing.hpp"

namespace snake3d::snake {
namespace {

using glm::vec3;
using scene::Mesh;

constexpr float bead_length = 0.8F;
constexpr float body_width = 0.74F;
constexpr float first_bead = 0.1F;  // How far behind the head's centre it starts.
constexpr float longest_taper = 4.5F;
constexpr float tip_girth = 0.3F;
constexpr float x_ray_radius = 5;
constexpr float acting_length = 16;  // Bulges and ripples go no further.

// Levels of detail, by length in cells and by a cell's height in pixels.
constexpr float longest_fine = 28;
constexpr float longest_rounded = 72;
constexpr float longest_beaded = 160;
constexpr float longest_shadowed = 56;
constexpr float largest_coarse = 50;
constexpr float smallest_fine = 30;
constexpr float smallest_beaded = 15;
constexpr float nearest_simplified = 9;

/// Chosen from whole cells, and from the camera's target, so that it does not flicker.
Mesh mesh_for(const scene::Stage& stage, float length) {
    const float pixels = stage.pixels_at(stage.frame.camera.target);
    if (length > longest_beaded || (pixels < smallest_beaded && length > longest_fine))
        return Mesh::tube;
    if (length > longest_rounded && pixels < largest_coarse) return Mesh::coarse_bead;
    return length > longest_fine || pixels < smallest_fine ? Mesh::bead : Mesh::fine_bead;
}

float x_ray_strength(const Creature& creature, vec3 point) {
    return creature.x_ray
               ? scene::clamp01((x_ray_radius - glm::distance(point, *creature.x_ray)) / 1.5F)
               : 0;
}

vec3 nearest_on_line(vec3 point, vec3 from, vec3 to) {
    const vec3 line = to - from;
    return from +
           line * scene::clamp01(glm::dot(point - from, line) / (glm::dot(line, line) + 1e-6F));
}

class Body {
public:
    Body(const scene::Stage& stage, const Creature& creature, const SnakePath::Stretch& stretch)
        : stage_(stage),
          creature_(creature),
          path_(creature.path),
          stretch_(stretch),
          front_(std::min(path_.head_arc() - first_bead, stretch.front)),
          back_(std::max(path_.tail_arc(), stretch.back)),
          mesh_(mesh_for(stage, std::floor(path_.length()))) {}

    void add() {
        if (front_ <= back_) return;
        if (mesh_ == Mesh::tube) {
            add_tube();
        } else {
            add_beads();
        }
        if (back_ == path_.tail_arc()) add_tip();
    }

private:
    void add_beads() {
        const float start = path_.head_arc() - first_bead;
        const int first = static_cast<int>((start - front_) / bead_length);
        for (int bead = first; start - bead * bead_length > back_; ++bead) {
            add_piece(start - bead * bead_length, start - (bead + 1) * bead_length, mesh_);
        }
    }

    /// A piece for each cell, or for each straight run of them where the body keeps its shape.
    void add_tube() {
        const auto is_plain = [&](int index) {
            return index > std::max<float>(acting_length, stretch_.first) &&
                   index < std::min<float>(stretch_.last, -back_ - longest_taper) &&
                   path_.is_straight(index);
        };
        for (int index = std::ceil(-front_); 1 - index > back_; ++index) {
            const int first = index;
            const bool is_straight = is_plain(first);
            if (is_straight) {
                while (index - first < 24 && is_plain(index + 1)) ++index;
            }
            const Segment& middle =
                path_.segment(std::clamp((first + index) / 2, stretch_.first, stretch_.last));
            // Most of a long snake is out of sight, and is dropped before its curve is worked out.
            const vec3 centre = centre_of(path_.board(), middle.cell);
            if (!stage_.projection.sees(centre, (index - first) / 2.0F + 1.3F)) continue;
            if (first == index && is_hidden(centre, centre)) continue;
            const bool looks_straight = is_straight || is_seen_edge_on(middle, centre);
            add_piece(1 - first, -index, looks_straight ? Mesh::straight_tube : Mesh::tube);
        }
    }

    /// Far from where the player looks, on ground so foreshortened that a bend's shape is lost.
    bool is_seen_edge_on(const Segment& segment, vec3 centre) const {
        const vec3 normal = vector_of(faces[segment.face].normal);
        return glm::distance(centre, stage_.frame.camera.target) > nearest_simplified &&
               glm::dot(glm::normalize(stage_.eye - centre), normal) < 0.4F;
    }

    vec3 nearest_to_x_ray(vec3 from, vec3 to) const {
        return nearest_on_line(creature_.x_ray.value_or(from), from, to);
    }

    bool is_hidden(vec3 from, vec3 to) const {
        return stage_.hides(from, 0.7F) && (to == from || stage_.hides(to, 0.7F)) &&
               x_ray_strength(creature_, nearest_to_x_ray(from, to)) == 0;
    }

    Section section_at(float arc) const {
        Section section = acted(creature_, path_.along(stretch_, arc), path_.head_arc() - arc);
        const float taper = std::clamp(path_.length() - 0.5F, 1.0F, longest_taper);
        section.girth *=
            creature_.scale *
            glm::mix(tip_girth, 1.0F, scene::ease_out((arc - path_.tail_arc()) / taper));
        // However thick it is, its belly stays on the ground.
        section.spine.at += section.spine.up() * spine_height * (section.girth - 1);
        section.girth *= glm::mix(0.45F, 1.0F, stretch_.emergence(arc));
        return section;
    }

    scene::Paint paint_at(float arc, vec3 place) const {
        const Flash& flash = creature_.flash;
        const float lit = flash.strength *
                          scene::clamp01(2.2F - 1.6F * glm::distance(place, flash.at)) *
                          scene::clamp01(path_.head_arc() - arc - 1);
        return {mix(colour_at(creature_, path_.head_arc() - arc), scene::white, 0.9F * lit),
                mix(creature_.paint.accent, stage_.palette.danger, lit)};
    }

    void add_piece(float from, float to, Mesh mesh) {
        from = std::min(from, front_);
        to = std::max(to, back_);
        if (from - to < 0.005F) return;
        const Section front = from == last_arc_ ? last_section_ : section_at(from);
        const Section back = last_section_ = section_at(to);
        last_arc_ = to;
        const vec3 chord = (front.spine.at + back.spine.at) / 2.0F;
        if (!stage_.projection.sees(chord, (from - to) / 2 + 0.5F)) return;
        if (is_hidden(front.spine.at, back.spine.at)) return;

        const Section middle = mesh == Mesh::straight_tube
                                   ? Section{{chord}, (front.girth + back.girth) / 2}
                                   : section_at((from + to) / 2);
        const scene::Paint paint = paint_at((from + to) / 2, middle.spine.at);
        const glm::quat& end_facing = back.spine.facing;
        const scene::Instance piece{
            .mesh = mesh,
            .texture = creature_.skin.pattern,
            .at = front.spine.at,
            .facing = front.spine.facing,
            .size = vec3{body_width, 2 * spine_height, 0} * front.girth,
            .taper = back.girth / front.girth,
            .glow = 0.2F,
            .colour = paint.colour,
            .accent = paint.accent,
            .bend = {.end = back.spine.at,
                     .end_facing =
                         glm::dot(front.spine.facing, end_facing) < 0 ? -end_facing : end_facing,
                     .sag = middle.spine.at - chord,
                     .swell = (middle.girth - (front.girth + back.girth) / 2) / front.girth,
                     .repeats = (path_.head_arc() - first_bead - glm::vec2{from, to}) /
                                (2 * bead_length)}};
        stage_.add(piece);
        add_silhouette(stage_, creature_, piece, nearest_to_x_ray(front.spine.at, back.spine.at));
        if (path_.length() < longest_shadowed) add_shadow_of(piece, from, to);
    }

    /// It stays on the ground when the body hops, and fades as a long snake crowds the board.
    void add_shadow_of(scene::Instance piece, float from, float to) const {
        const auto cast = [&](float arc) {
            const Transform spine = path_.along(stretch_, arc);
            const vec3 up = spine.up();
            const vec3 sunward = stage_.frame.sun - up * glm::dot(up, stage_.frame.sun);
            return spine.at - up * (spine_height - 0.02F) - sunward * 0.2F;
        };
        piece.mesh = Mesh::ribbon;
        piece.texture = scene::Texture::plain;
        piece.size.x *= 1.45F;
        piece.colour =
            faded(stage_.palette.shadow, scene::clamp01((longest_shadowed - path_.length()) / 16));
        piece.at = cast(from);
        piece.bend.end = cast(to);
        piece.bend.sag = cast((from + to) / 2) - (piece.at + piece.bend.end) / 2.0F;
        stage_.add(piece);
    }

    void add_tip() const {
        const Section tip = section_at(back_);
        ModelBuilder(stage_, tip.spine, vec3{tip.girth})
            .add_centred({.mesh = Mesh::ball,
                          .size = {body_width * 1.05F, 2.3F * spine_height, 1.2F},
                          .glow = 0.2F,
                          .colour = mix(paint_at(back_, tip.spine.at).colour, scene::white, 0.7F)});
    }

    const scene::Stage& stage_;
    const Creature& creature_;
    const SnakePath& path_;
    const SnakePath::Stretch& stretch_;
    float front_;  // The arcs between which this stretch holds some of the body.
    float back_;
    Mesh mesh_;
    std::optional<float> last_arc_;  // Where the last piece ended, and the next one starts.
    Section last_section_;
};

}  // namespace

void add_silhouette(const scene::Stage& stage, const Creature& creature, scene::Instance part,
                    vec3 nearest) {
    const float strength = x_ray_strength(creature, nearest);
    if (strength == 0) return;
    // Slimmer than the body, so that no belly shows through the ground that it rests on.
    part.size *= vec3{0.85F, 0.6F, 1};
    // It is mostly seen from below, and the coarser strands have no belly.
    if (part.mesh > Mesh::bead) part.mesh = Mesh::bead;
    part.texture = scene::Texture::plain;
    part.colour = faded(mix(creature.paint.colour, scene::white, 0.15F), 0.7F * strength);
    stage.frame.silhouettes.push_back(part);
}

void add_body(const scene::Stage& stage, const Creature& creature,
              const SnakePath::Stretch& stretch) {
    Body(stage, creature, stretch).add();
}

}  // namespace snake3d::snake
