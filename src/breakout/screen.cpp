#include "snake3d/breakout/screen.hpp"

#include <fmt/format.h>

#include "snake3d/breakout/game.hpp"
#include "snake3d/breakout/view.hpp"
#include "snake3d/shell/field_screen.hpp"

namespace snake3d::breakout {
namespace {

using namespace base::action;

constexpr int banner_ticks = 150;

class Screen : public shell::FieldScreen<Breakout> {
public:
    Screen(shell::Services& services, const shell::GameInfo& info)
        : FieldScreen(services, info, ground, breakout::land) {}

private:
    void add_trace_fields(shell::TraceFields& line) const override {
        line.push_back({"/ball", place_of(state().balls.front())});
        line.push_back({"/paddle", base::to_units(state().paddle.x)});
        line.push_back({"/bricks", std::ssize(state().bricks)});
    }

    void show_game(const scene::Stage& stage, const ui::Canvas& canvas,
                   ui::Hud& hud) const override {
        const State& seen = state();
        breakout::draw(stage, canvas, seen);
        hud.left.push_back({tr("Balls"), std::to_string(seen.balls_left)});
        hud.left.push_back({tr("Wall"), fmt::format("{}/{}", seen.wall + 1, walls().size())});
        const auto add_power = [&](const std::string& name, int ticks_left) {
            const float share = static_cast<float>(ticks_left) / power_ticks;
            if (ticks_left > 0) hud.left.push_back({.label = name, .gauge = share});
        };
        add_power(tr("Wide"), seen.wide_ticks_left);
        add_power(tr("Slow"), seen.slow_ticks_left);

        if (hud.card) {
            hud.card->title =
                seen.result == base::Result::won ? tr("Every wall is down!") : tr("Out of balls");
        } else if (seen.awaiting_serve && phase() != shell::Phase::paused) {
            const shell::KeyNames names = services_.controls.key_names();
            hud.hints = {names.hint({primary}, tr("Serve")),
                         names.hint({left, right}, tr("or mouse: move"))};
            if (seen.wall > 0 && seen.tick - seen.wall_began_at < banner_ticks) {
                hud.banner = tr_data(walls()[seen.wall].title);
            }
        }
    }
};

void draw_card(const ui::Canvas& canvas, scene::Rect area) {
    const scene::Palette& palette = canvas.palette();
    canvas.panel(area, mix(palette.panel, scene::black, 0.4F), 9);
    for (int i = 0; i < 15; ++i) {
        if (i == 12 || i == 13) continue;
        canvas.panel(
            area.part(glm::vec2{i % 5, i / 5} * glm::vec2{0.17F, 0.13F} + 0.09F, {0.15F, 0.1F}),
            palette.toys[i / 5], 2);
    }
    canvas.panel(area.part({0.58F, 0.6F}, {}).grown(0.045F * area.size.y), scene::white, 99);
    canvas.panel(area.part({0.25F, 0.82F}, {0.34F, 0.07F}), palette.players[0].colour, 99);
}

}  // namespace

shell::GameInfo about() {
    shell::GameInfo info{"breakout", N_("Breakout"),
                         N_("Knock down eight walls with three balls.")};
    info.help = {
        {N_("Breakout"),
         {left, right, primary},
         N_("Move with the arrows or the mouse, and serve. The paddle's ends angle the ball.")}};
    info.picture = draw_card;
    return info;
}

std::unique_ptr<shell::GameModule> make_game(shell::Services& services) {
    return std::make_unique<shell::SimpleGame<Screen>>(services, about());
}

}  // namespace snake3d::breakout
