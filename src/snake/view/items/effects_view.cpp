// Particles. Each is a function of its event's age, so none is stored.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "item_view.hpp"
#include "snake3d/scene/frame/easing.hpp"
#include "snake3d/snake/view/board/board_space.hpp"

namespace snake3d::snake {
namespace {

using glm::vec3;
using scene::Colour;
using scene::ease_out;
using scene::Mesh;
using Kind = Event::Kind;

struct Spray {
    Mesh mesh = Mesh::box;
    vec3 size{0.17F};
    int count = 10;
    float reach = 1.5F;  ///< Along the ground, and above it, in cells.
    float height = 0.9F;
    float lifetime = 0.6F;
    std::span<const Colour> colours;
};

class Effects {
public:
    Effects(const scene::Stage& stage, std::span<const vec3> in_view)
        : stage_(stage), in_view_(in_view) {}

    void add(const Board& board, const Event& event, Cell head, float age) const {
        const Transform at_item = ground_under(board, event.item.cell);
        const Colour colour = colour_of(stage_.palette, event.item);
        const std::array tints{colour, mix(colour, scene::white, 0.6F)};
        const Spray sparkles{
            .mesh = Mesh::star, .size = {0.4F, 0.1F, 0.4F}, .count = 8, .colours = tints};
        switch (event.kind) {
            case Kind::ate:
                add_ripple(at_item, tints[1], age);
                add_spray(at_item,
                          event.item.kind == ItemKind::bonus ? sparkles : Spray{.colours = tints},
                          age);
                break;
            case Kind::took:
            case Kind::unlocked:
            case Kind::jumped:
                add_ripple(at_item, colour, age);
                add_spray(at_item, sparkles, age);
                break;
            case Kind::poisoned: add_dust(at_item, colour, age); break;
            case Kind::appeared: add_ripple(at_item, faded(scene::white, 0.7F), age); break;
            case Kind::swapped: add_ripple(ground_under(board, head), scene::white, age); break;
            case Kind::raised: add_dust(ground_under(board, event.from), dust, age); break;
            case Kind::crashed: add_dust(ground_under(board, head), dust, age); break;
            case Kind::won: add_confetti(ground_under(board, head), age); break;
            default: break;
        }
    }

private:
    static constexpr Colour dust = scene::rgb(0xFFF8E8);

    /// From 0, where a particle would cover something that must stay in view, to 1.
    float clearance(vec3 particle) const {
        const vec3 ray = glm::normalize(particle - stage_.eye);
        float nearest = 1;
        for (const vec3 point : in_view_)
            nearest = std::min(nearest, glm::length(glm::cross(point - stage_.eye, ray)));
        return scene::clamp01((nearest - 0.6F) / 0.25F);
    }

    void add_spray(const Transform& ground, const Spray& spray, float age) const {
        const float t = age / spray.lifetime;
        if (t < 0 || t >= 1) return;
        for (int i = 0; i < spray.count; ++i) {
            const float vigour = 0.55F + 0.45F * glm::fract(i * 0.618F);
            const float loft = 0.6F + 0.4F * glm::fract(i * 0.37F + 0.5F);
            const glm::quat spoke =
                ground.facing * scene::clockwise(4.0F * i / spray.count + ground.at.x);
            const vec3 at =
                ground.at +
                spoke * vec3{0, 0.1F + loft * spray.height * scene::pulse(std::pow(t, 0.75F)),
                             0.4F + vigour * spray.reach * ease_out(t)};
            const float scale = (1 - t * t * t) * clearance(at);
            if (scale < 0.05F) continue;
            stage_.add({.mesh = spray.mesh,
                        .at = at,
                        .facing = spoke * scene::clockwise(3 * t) *
                                  scene::pitched_up(0.8F * std::sin(9 * t + i)),
                        .size = spray.size * scale,
                        .glow = 0.65F,
                        .colour = spray.colours[i % spray.colours.size()]});
        }
    }

    void add_dust(const Transform& ground, Colour colour, float age) const {
        add_spray(ground,
                  {.mesh = Mesh::ball,
                   .size = vec3{0.34F},
                   .count = 9,
                   .reach = 0.9F,
                   .height = 0.25F,
                   .lifetime = 0.5F,
                   .colours = {&colour, 1}},
                  age);
    }

    void add_confetti(const Transform& ground, float age) const {
        for (int wave = 0; wave < 3; ++wave) {
            add_ripple(ground, stage_.palette.food.accent, age - 0.12F * wave);
            add_spray(ground,
                      {.mesh = wave == 1 ? Mesh::star : Mesh::box,
                       .size = wave == 1 ? vec3{0.46F, 0.1F, 0.46F} : vec3{0.17F, 0.03F, 0.3F},
                       .count = 27 - 4 * wave,
                       .reach = 4.6F - wave,
                       .height = 2.4F + 0.6F * wave,
                       .lifetime = 0.95F,
                       .colours = stage_.palette.toys},
                      age - 0.1F * wave);
        }
    }

    /// A ring on the ground, which covers nothing.
    void add_ripple(const Transform& ground, Colour colour, float age) const {
        const float t = age / 0.5F;
        if (t < 0 || t >= 1) return;
        add_ring(stage_, ground.at, ground.facing, 0.9F + 1.3F * ease_out(t), 0.2F,
                 faded(colour, 1 - t));
    }

    const scene::Stage& stage_;
    std::span<const vec3> in_view_;
};

void add_points(const scene::Stage& stage, const ui::Canvas& canvas, const Board& board,
                const Event& event, float age) {
    const bool bonus = event.kind == Kind::ate && event.item.kind == ItemKind::bonus;
    if (age > 1 || (!bonus && event.kind != Kind::poisoned)) return;
    const Transform ground = ground_under(board, event.item.cell);
    const float height = 1.2F + (stage.reduced_motion ? 0 : ease_out(age));
    const auto pixel = visible_pixel(stage, board, ground.at + ground.up() * height);
    if (!pixel) return;
    const std::string text = bonus ? fmt::format("+{}", event.item.worth()) : "−3";
    canvas.text(text, *pixel + 1.5F * canvas.unit(), {26, stage.palette.panel, ui::Align::centre});
    canvas.text(text, *pixel, {26, stage.palette.ink, ui::Align::centre});
}

}  // namespace

void add_effects(const scene::Stage& stage, const ui::Canvas& canvas, const Round& round,
                 std::span<const vec3> in_view) {
    const Effects effects(stage, in_view);
    const State& state = round.state();
    for (const auto& [tick, event] : round.recent()) {
        const float age = stage.since(tick);
        if (age >= scene::effect_seconds) continue;
        add_points(stage, canvas, *state.board, event, age);
        if (!stage.reduced_motion)
            effects.add(*state.board, event, state.snakes[event.snake].head().cell, age);
    }
}

}  // namespace snake3d::snake
