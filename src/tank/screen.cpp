#include "snake3d/tank/screen.hpp"

#include "snake3d/shell/field_screen.hpp"
#include "snake3d/tank/actions.hpp"
#include "snake3d/tank/game.hpp"
#include "snake3d/tank/view.hpp"

namespace snake3d::tank {
namespace {

using namespace action;

constexpr int banner_ticks = 150;

float share_of(const Gauge& gauge) {
    return static_cast<float>(gauge.level) / gauge.full;
}

class Screen : public shell::FieldScreen<Battle> {
public:
    Screen(shell::Services& services, const shell::GameInfo& info)
        : FieldScreen(services, info, ground, tank::land) {}

private:
    void add_trace_fields(shell::TraceFields& line) const override {
        std::vector<shell::TraceField::Numbers> missiles(state().shots.size());
        std::ranges::transform(state().shots, missiles.begin(), place_of, &Shot::body);
        line.push_back({"/tank", base::to_units(state().tank.body.at.x)});
        line.push_back({"/barrel", state().tank.barrel});
        line.push_back({"/missiles", missiles});
    }

    void show_game(const scene::Stage& stage, const ui::Canvas& canvas,
                   ui::Hud& hud) const override {
        const State& seen = state();
        tank::draw(stage, canvas, seen);
        hud.left.push_back({tr("Armour"), std::to_string(seen.tank.hits_left)});
        hud.left.push_back({tr("Wave"), std::to_string(std::max(seen.wave.number, 1))});
        if (hud.card) {
            hud.card->title = tr("Knocked out in wave {number}", {{"number", seen.wave.number}});
            return;
        }
        if (seen.wave.number > 0 && seen.tick - seen.wave.began_at < banner_ticks) {
            hud.banner = tr("Wave {number}", {{"number", seen.wave.number}});
        }
        if (phase() != shell::Phase::paused) add_hints(hud.hints);
    }

    void add_hints(std::vector<ui::Hint>& hints) const {
        const shell::KeyNames names = services_.controls.key_names();
        if (state().wave.number == 0) {
            hints = {names.hint({left, right}, tr("Drive")),
                     names.hint({barrel_left, barrel_right}, tr("or mouse: aim")),
                     names.hint({primary}, tr("Fire"))};
        }
        const auto add_weapon = [&](const Action& weapon, const std::string& name, float charge) {
            hints.emplace_back(names.hint({weapon}, name)).gauge = charge;
        };
        const Weapons& weapons = state().weapons;
        add_weapon(machine_gun, weapons.overheated ? tr("Hot!") : tr("Gun"),
                   1 - share_of(weapons.heat));
        add_weapon(ring, tr("Ring"), share_of(weapons.ring));
        add_weapon(homing, tr("Homing"), share_of(weapons.homing));
    }
};

void draw_card(const ui::Canvas& canvas, scene::Rect area) {
    const scene::Palette& palette = canvas.palette();
    canvas.panel(area, mix(palette.panel, scene::black, 0.4F), 9);
    for (int i = 0; i < 3; ++i) {
        const glm::vec2 at = area.part({0.22F + 0.28F * i, i == 1 ? 0.16F : 0.26F}, {}).corner;
        canvas.add(scene::Arrowhead{at, {0, 1}, 0.18F * area.size.y, palette.toys[i]});
    }
    canvas.panel(area.part({0.485F, 0.34F}, {0.03F, 0.09F}), palette.food.colour, 99);
    canvas.panel(area.part({0.475F, 0.5F}, {0.05F, 0.2F}), palette.soft_ink, 2);
    canvas.panel(area.part({0.4F, 0.65F}, {0.2F, 0.16F}), palette.players[0].colour, 6);
    canvas.panel(area.part({0.31F, 0.78F}, {0.38F, 0.13F}), palette.soft_ink, 99);
}

}  // namespace

shell::GameInfo about() {
    shell::GameInfo info{"tank",
                         N_("Tank"),
                         N_("Hold off wave after wave from the sky."),
                         {barrel_left, barrel_right, machine_gun, ring, homing}};
    info.help = {{N_("Tank: drive, fire"),
                  {left, right, primary},
                  N_("Shoot or dodge whatever falls. Three hits end the game.")},
                 {N_("Tank: aim"), {barrel_left, barrel_right}, N_("The mouse aims too.")},
                 {N_("Tank: gun, ring, homing"),
                  {machine_gun, ring, homing},
                  N_("The machine gun overheats; the ring and the homing volley recharge.")}};
    info.picture = draw_card;
    return info;
}

std::unique_ptr<shell::GameModule> make_game(shell::Services& services) {
    return std::make_unique<shell::SimpleGame<Screen>>(services, about());
}

}  // namespace snake3d::tank
