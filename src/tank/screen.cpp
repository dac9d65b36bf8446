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

class Screen : public shell::FieldScreen<Game> {
public:
    Screen(shell::Shell& shell, const shell::GameInfo& info) : FieldScreen(shell, info, ground) {}

private:
    std::string_view land() const override { return tank::land; }

    base::OrderedJson trace_fields() const override {
        base::OrderedJson missiles = base::OrderedJson::array();
        for (const Shot& shot : state().shots) missiles.push_back(place_of(shot.body));
        return {{"tank", base::to_units(state().tank.body.at.x)},
                {"barrel", state().tank.barrel},
                {"missiles", missiles}};
    }

    void show_game(const scene::Stage& stage, const ui::Canvas& canvas,
                   ui::Hud& hud) const override {
        const State& seen = state();
        tank::draw(stage, canvas, seen);
        hud.left.push_back({"Armour", std::to_string(seen.tank.hits_left)});
        hud.left.push_back({"Wave", std::to_string(std::max(seen.wave.number, 1))});
        if (hud.card) {
            hud.card->title = fmt::format("Knocked out in wave {}", seen.wave.number);
            return;
        }
        if (seen.wave.number > 0 && seen.tick - seen.wave.began_at < banner_ticks) {
            hud.banner = fmt::format("Wave {}", seen.wave.number);
        }
        if (phase() != shell::Phase::paused) add_hints(hud.hints);
    }

    void add_hints(std::vector<ui::Hint>& hints) const {
        const shell::KeyNames names = shell_.key_names();
        if (state().wave.number == 0) {
            hints = {names.hint({left, right}, "Drive"),
                     names.hint({barrel_left, barrel_right}, "or mouse: aim"),
                     names.hint({primary}, "Fire")};
        }
        const auto add_weapon = [&](const Action& weapon, const char* name, float charge) {
            hints.emplace_back(names.hint({weapon}, name)).gauge = charge;
        };
        const Weapons& weapons = state().weapons;
        add_weapon(machine_gun, weapons.overheated ? "Hot!" : "Gun", 1 - share_of(weapons.heat));
        add_weapon(ring, "Ring", share_of(weapons.ring));
        add_weapon(homing, "Homing", share_of(weapons.homing));
    }
};

void draw_card(const ui::Canvas& canvas, scene::Rect area) {
    const scene::Palette& palette = canvas.palette();
    const auto part = [&](glm::vec2 corner, glm::vec2 size) {
        return scene::Rect{area.corner + corner * area.size, size * area.size};
    };
    canvas.panel(area, mix(palette.panel, scene::black, 0.4F), 9);
    for (int i = 0; i < 3; ++i) {
        canvas.add(scene::Arrowhead{part({0.22F + 0.28F * i, i == 1 ? 0.16F : 0.26F}, {}).corner,
                                    {0, 1},
                                    0.18F * area.size.y,
                                    palette.toys[i]});
    }
    canvas.panel(part({0.485F, 0.34F}, {0.03F, 0.09F}), palette.food.colour, 99);
    canvas.panel(part({0.475F, 0.5F}, {0.05F, 0.2F}), palette.soft_ink, 2);
    canvas.panel(part({0.4F, 0.65F}, {0.2F, 0.16F}), palette.players[0].colour, 6);
    canvas.panel(part({0.31F, 0.78F}, {0.38F, 0.13F}), palette.soft_ink, 99);
}

}  // namespace

std::unique_ptr<shell::Game> make_game(shell::Shell& shell) {
    shell::GameInfo info{"tank",
                         "Tank",
                         "Hold off wave after wave from the sky.",
                         {barrel_left, barrel_right, machine_gun, ring, homing}};
    info.help = {{"Tank: drive, fire",
                  {left, right, primary},
                  "Shoot or dodge whatever falls. Three hits end the game."},
                 {"Tank: aim", {barrel_left, barrel_right}, "The mouse aims too."},
                 {"Tank: gun, ring, homing",
                  {machine_gun, ring, homing},
                  "The machine gun overheats; the ring and the homing volley recharge."}};
    info.picture = draw_card;
    return std::make_unique<shell::SimpleGame<Screen>>(shell, info);
}

}  // namespace snake3d::tank
