#include "snake3d/snake/view/snake_view.hpp"

#include <cmath>

#include "creature/creature.hpp"
#include "items/item_view.hpp"
#include "snake3d/scene/frame/easing.hpp"
#include "snake_parts.hpp"

namespace snake3d::snake {
namespace {

using glm::vec2;
using glm::vec3;

float crash_age(const scene::Stage& stage, const Round& round, int snake) {
    const auto& tick = round.moments(snake).crashed_at;
    return tick ? stage.since(*tick) : long_ago;
}

/// Whether its crash ended the round. One that fell earlier has left the board.
bool lies_crashed(const Round& round, int snake) {
    const auto& crash = round.state().snakes[snake].crash;
    return crash && round.game().over() && crash->step == round.game().steps();
}

/// Lights up what a snake hit. A wall is lit here, and a body by the result, which stays a little.
Flash add_flash(const scene::Stage& stage, const Round& round, int snake) {
    const Board& board = *round.state().board;
    const Snake& fallen = round.state().snakes[snake];
    const float t = scene::clamp01(crash_age(stage, round, snake) / 1.1F);
    const float flicker = stage.reduced_motion ? 0.6F : 0.65F + 0.35F * std::cos(t * 16);
    const float strength = flicker * (1 - t * t);
    const auto target = board.next(fallen.head().leaving());
    Transform hit =
        target ? transform_of(board, *target) : transform_beyond(board, fallen.head().leaving());
    if (fallen.crash->cause != base::Result::wall)
        return {hit.at + hit.up() * spine_height, 0.45F + 0.55F * strength};

    const bool is_rim = board.solid() == nullptr && (std::abs(hit.at.x) > board.width() / 2.0F ||
                                                     std::abs(hit.at.z) > board.height() / 2.0F);
    if (is_rim) hit.at -= hit.forward() * 0.28F;
    stage.add({.mesh = scene::Mesh::aura,
               .at = hit.at,
               .facing = hit.facing,
               .size = is_rim ? vec3{1.5F, 0.42F, 0.54F} : vec3{1.08F, 0.78F, 1.08F},
               .bevel = 0.12F,
               .colour = faded(mix(stage.palette.danger, scene::white, flicker * flicker * flicker),
                               0.85F * (1 - t * t))});
    return {};
}

void add_name_tag(const scene::Stage& stage, const ui::Canvas& canvas, const SnakePath& path,
                  const std::string& name) {
    const Transform head = path.head();
    const auto pixel = visible_pixel(stage, path.board(), head.at);
    if (!pixel) return;
    const vec2 size{canvas.width_of(name, 14) + 14 * canvas.unit(), 22 * canvas.unit()};
    // On the side away from the window's edge, where the scores and hints are.
    const float gap = stage.pixels_at(head.at) * 0.7F + size.y / 2;
    const vec2 at = *pixel + vec2{0, pixel->y < canvas.size().y / 2 ? gap : -gap};
    canvas.panel({at - size / 2.0F, size}, stage.palette.panel, 8);
    canvas.text(name, at, {14, stage.palette.ink, ui::Align::centre});
}

/// The holes that paired food left, for as long as the body runs through them.
void add_holes(const scene::Stage& stage, const Creature& creature,
               const SnakePath::Stretch& stretch) {
    const SnakePath& path = creature.path;
    if (stretch.last >= path.last_index()) return;
    const Board& board = path.board();
    const auto entered = segment_after(board, path.segment(stretch.last + 1));
    const Segment& left = path.segment(stretch.last);
    if (!entered || entered->cell == left.cell) return;
    const float open = creature.scale * scene::ease_out((-stretch.last - path.tail_arc()) / 0.5F);
    for (const Segment& hole : {*entered, left})
        add_whirl(stage, transform_of(board, hole.entering()), creature.paint.accent, open);
}

void add_creature(const scene::Stage& stage, const Creature& creature) {
    for (const SnakePath::Stretch& stretch : creature.path.stretches()) {
        add_head(stage, creature, stretch);
        add_body(stage, creature, stretch);
        add_holes(stage, creature, stretch);
    }
    const auto burrowed = creature.path.burrowed();
    if (burrowed > SnakePath::burrow_seconds)
        add_peeking_head(stage, creature, *burrowed - SnakePath::burrow_seconds);
}

/// The head, and the two cells ahead of it.
void note_way_ahead(std::vector<vec3>& in_view, const Round& round, int snake,
                    const Transform& head) {
    in_view.push_back(head.at);
    const Board& board = *round.state().board;
    std::optional<Segment> ahead = round.course(snake).through;
    for (int i = 0; i < 3 && ahead && !round.game().over();
         ++i, ahead = segment_after(board, *ahead))
        in_view.push_back(transform_of(board, ahead->entering()).at);
}

/// By a solid, or from a low camera by the trees round a flat board.
bool may_be_hidden(const scene::Stage& stage, const Board& board) {
    const vec3 backward = stage.frame.camera.facing * vec3{0, 0, 1};
    return board.solid() != nullptr || backward.y < std::sin(glm::radians(45.0F));
}

/// Returns what no particle may cover.
std::vector<vec3> add_snakes(const scene::Stage& stage, const ui::Canvas& canvas,
                             const SnakeScene& scene) {
    const Round& round = scene.round;
    const State& state = round.state();
    Flash flash;
    for (int i = state.snake_count() - 1; i >= 0; --i) {
        if (!lies_crashed(round, i)) continue;
        flash = add_flash(stage, round, i);
        shake(stage, crash_age(stage, round, i));
    }

    std::optional<vec3> x_ray;
    std::vector<vec3> in_view;
    for (int i = 0; i < state.snake_count(); ++i) {
        const bool leaves = state.snakes[i].crash && !lies_crashed(round, i);
        const float scale = leaves ? 1 - scene::ease_in_out(crash_age(stage, round, i) / 0.5F) : 1;
        if (scale < 0.05F) continue;

        const SnakePath path(round, i, stage.now);
        if (i == 0 && may_be_hidden(stage, *state.board)) x_ray = path.head().at;
        Mood mood = mood_of(stage, round, i, path);
        mood.paused = scene.paused;
        add_creature(stage, {.path = path,
                             .skin = skin_of(i, scene.skin, stage.palette),
                             .paint = paint_of(i, scene.skin, stage.palette),
                             .mood = mood,
                             .flash = flash,
                             .scale = scale,
                             .x_ray = x_ray});
        if (i < round.game().rules().people) note_way_ahead(in_view, round, i, path.head());
        if ((scene.waiting || scene.paused) && state.snake_count() > 1)
            add_name_tag(stage, canvas, path, snake_name(round.game(), i));
    }
    return in_view;
}

void add_planned_path(const scene::Stage& stage, const SnakeScene& scene) {
    for (const Cell cell : scene.planned_path) {
        const Transform transform = ground_under(*scene.round.state().board, cell);
        stage.add({.mesh = scene::Mesh::patch,
                   .at = transform.at + transform.up() * 0.03F,
                   .facing = transform.facing * scene::clockwise(0.5F),
                   .size = {0.2F, 0, 0.2F},
                   .bevel = 0.05F,
                   .colour = faded(scene::white, 0.85F)});
    }
}

}  // namespace

std::string snake_name(const Game& game, int snake) {
    const int people = game.rules().people;
    if (is_you(game, snake)) return tr("You");
    if (snake < people) return tr("Player {number}", {{"number", snake + 1}});
    const bool only_rival = game.state().snake_count() == people + 1;
    return only_rival ? tr("Rival") : tr("Rival {number}", {{"number", snake - people + 1}});
}

void draw_snake(const scene::Stage& stage, const ui::Canvas& canvas, const SnakeScene& scene) {
    const State& state = scene.round.state();
    if (scene.look == Look::retro) {
        draw_lcd(stage, scene.round);
        return;
    }
    add_board(stage, state);
    scene::Stage on_board = stage;
    if (state.board->shape() == Shape::cube) on_board.core_half = state.board->width() / 2.0F;
    const std::vector<vec3> in_view = add_snakes(on_board, canvas, scene);
    add_items(stage, canvas, scene.round);
    add_effects(stage, canvas, scene.round, in_view);
    add_planned_path(stage, scene);
    add_guides(stage, canvas, scene);
}

}  // namespace snake3d::snake
