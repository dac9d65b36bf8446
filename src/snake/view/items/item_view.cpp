// Items in their cells: how they appear, hop and are swallowed.
#include "item_view.hpp"

#include <algorithm>
#include <string>

#include "creature/creature.hpp"
#include "snake3d/scene/frame/easing.hpp"
#include "snake3d/snake/view/camera/sight.hpp"

namespace snake3d::snake {
namespace {

using glm::vec3;
using scene::Mesh;
using Kind = Event::Kind;

constexpr float hop_seconds = 0.2F;

/// The last event of that kind whose item is in that cell.
const TimedEvent* latest(const Round& round, Kind kind, Cell cell) {
    const auto& recent = round.recent();
    const auto found = std::find_if(recent.rbegin(), recent.rend(), [&](const TimedEvent& timed) {
        return timed.event.kind == kind &&
               (kind == Kind::raised ? timed.event.from : timed.event.item.cell) == cell;
    });
    return found == recent.rend() ? nullptr : &*found;
}

float age_of(const scene::Stage& stage, const TimedEvent* timed) {
    return timed == nullptr || stage.reduced_motion ? long_ago : stage.since(timed->tick);
}

/// Food that runs away has feet, and eyes with which it watches the nearest head.
void add_runner(const ModelBuilder& ground, const State& state, const Item& item, float hop) {
    const vec3 here = centre_of(*state.board, item.cell);
    const auto to_head = [&](const Snake& snake) {
        return centre_of(*state.board, snake.head().cell) - here;
    };
    const auto distance = [&](const Snake& snake) { return glm::length(to_head(snake)); };
    const vec3 threat =
        ground.to_local(to_head(*std::ranges::min_element(state.snakes, {}, distance)));
    const vec3 glance = threat / std::max(glm::length(threat), 1.0F) * vec3{0.04F, 0, 0.04F};
    for (const float side : {-1.0F, 1.0F}) {
        ground.add({.mesh = Mesh::dome,
                    .at = {side * 0.22F, 0.02F, 0.26F},
                    .facing = scene::clockwise(-side * 0.3F) * scene::pitched_up(0.5F * hop),
                    .size = {0.26F, 0.15F, 0.38F},
                    .glow = 0.3F,
                    .colour = scene::rgb(0xF04438)});
        const ModelBuilder eye = ground.joint({side * 0.15F, 0.74F, 0.27F});
        eye.add_centred({.mesh = Mesh::ball, .size = vec3{0.28F}, .glow = 0.7F});
        eye.add({.mesh = Mesh::dome,
                 .at = vec3{0, 0.09F, 0.05F} + glance,
                 .facing = scene::pitched_up(0.3F),
                 .size = {0.14F, 0.06F, 0.14F},
                 .colour = scene::rgb(0x141828)});
    }
}

void add_worth(const scene::Stage& stage, const ui::Canvas& canvas, const Board& board,
               const Item& bonus) {
    const vec3 middle = centre_of(board, bonus.cell);
    const auto pixel = visible_pixel(stage, board, middle);
    if (!pixel) return;
    const float size = stage.pixels_at(middle) * 0.5F / canvas.unit();
    canvas.text(std::to_string(bonus.worth()), *pixel, {size, scene::white, ui::Align::centre});
}

void add_item(const scene::Stage& stage, const ui::Canvas& canvas, const Round& round,
              const Item& item) {
    const Board& board = *round.state().board;
    const Transform ground = ground_under(board, item.cell);
    if (!stage.projection.sees(ground.at, 2.5F)) return;

    Transform place = ground;
    const TimedEvent* hopped = latest(round, Kind::hopped, item.cell);
    const float hop = age_of(stage, hopped) / hop_seconds;
    if (hop < 1) {
        const Transform from = ground_under(board, hopped->event.from);
        if (glm::distance(from.at, ground.at) < 1.5F) {
            place = {glm::mix(from.at, ground.at, scene::ease_out(hop)),
                     glm::slerp(from.facing, ground.facing, hop)};
        }
    }
    const Transform below = place;
    place.at += place.up() * 0.45F * scene::pulse(hop);

    const float age = age_of(stage, latest(round, Kind::appeared, item.cell));
    const float grown = 0.3F + 0.7F * scene::overshoot(age / 0.3F);
    const float squash = hop < 1 ? -0.6F * scene::pulse(hop) : scene::wobble((hop - 1) / 1.5F);
    const ModelBuilder model(stage, place, grown * (vec3{1} + vec3{0.15F, -0.25F, 0.15F} * squash));
    const double clock = stage.reduced_motion ? 0 : idle_clock(stage, round) + item.cell * 0.37;
    add_item_model(model, stage.palette, item, clock);
    if (item.kind == ItemKind::burrow) {
        if (!item.locked && !round.game().over()) add_beacon(model, clock);
        return;
    }

    if (item.locked) add_cage(model, item);
    if (item.kind == ItemKind::food && !item.locked &&
        round.game().rules().twists.has(Twist::runaway))
        add_runner(model, round.state(), item, scene::pulse(hop));
    if (item.paired) {
        add_whirl(stage, below, colour_of(stage.palette, item), grown);
    } else {
        add_shadow(stage, below.at, below.facing * scene::clockwise(item.locked ? 0 : 0.4F),
                   glm::vec2{(item.locked ? 1 : 0.66F) * grown}, 0.5F);
    }
    if (item.kind == ItemKind::bonus) {
        const float left = static_cast<float>(item.steps_left) / item.lifetime;
        add_ring(stage, ground.at, ground.facing, 0.9F + 0.7F * left, 0.14F,
                 stage.palette.bonus.colour);
        add_worth(stage, canvas, board, item);
    }
}

void add_raised_wall(const scene::Stage& stage, const Round& round, Cell cell) {
    const Transform ground = ground_under(*round.state().board, cell);
    if (!stage.projection.sees(ground.at, 1.5F)) return;
    const float risen =
        0.15F + 0.85F * scene::overshoot(age_of(stage, latest(round, Kind::raised, cell)) / 0.35F);
    stage.add({.texture = scene::Texture::bricks,
               .at = ground.at,
               .facing = ground.facing,
               .size = {0.94F, 0.62F * risen, 0.94F},
               .bevel = 0.07F},
              stage.palette.wall);
    add_shadow(stage, ground.at, ground.facing, glm::vec2{1}, 0.55F * risen);
}

/// What has just left the board: an item on its way down a throat, a toadstool, a cage.
void add_leaving(const scene::Stage& stage, const Round& round, const TimedEvent& timed) {
    const Event& event = timed.event;
    const float age = age_of(stage, &timed);
    if (age >= 0.45F) return;
    const Transform place = ground_under(*round.state().board, event.item.cell);
    if (event.kind == Kind::unlocked && event.item.kind == ItemKind::food) {
        add_cage(ModelBuilder(stage, place, {1, 1 - scene::ease_out(age / 0.45F), 1}), event.item);
    } else if (event.kind == Kind::ate || event.kind == Kind::took ||
               event.kind == Kind::poisoned || event.kind == Kind::withered) {
        const float left = 1 - scene::ease_out(age / (event.kind == Kind::withered ? 0.4F : 0.11F));
        if (left > 0)
            add_item_model(ModelBuilder(stage, place, vec3{left}), stage.palette, event.item,
                           stage.now + event.item.cell * 0.37);
    }
}

}  // namespace

void add_whirl(const scene::Stage& stage, const Transform& ground, scene::Colour colour,
               float scale) {
    const ModelBuilder whirl(stage, ground, vec3{scale});
    whirl.add({.mesh = Mesh::disc,
               .at = {0, 0.03F, 0},
               .size = {0.95F, 0, 0.95F},
               .glow = 1,
               .colour = mix(colour, scene::black, 0.78F)});
    whirl.add({.mesh = Mesh::torus,
               .at = {0, -0.02F, 0},
               .size = {1.08F, 0, 1.08F},
               .bevel = 0.07F,
               .glow = 0.75F,
               .colour = colour});
}

std::optional<glm::vec2> visible_pixel(const scene::Stage& stage, const Board& board, vec3 point) {
    return Sight(board, stage.frame).shows(point) ? stage.projection.pixel_of(point) : std::nullopt;
}

void add_items(const scene::Stage& stage, const ui::Canvas& canvas, const Round& round) {
    for (const Item& item : round.state().items) add_item(stage, canvas, round, item);
    for (const Cell cell : round.state().walls) add_raised_wall(stage, round, cell);
    for (const TimedEvent& timed : round.recent()) add_leaving(stage, round, timed);
}

}  // namespace snake3d::snake
