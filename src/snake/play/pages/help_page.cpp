// Help, as pictures: each is a few cells of a board, with one sentence.

#include <array>

#include "pages.hpp"
#include "snake3d/shell/pages.hpp"
#include "snake3d/snake/play/actions.hpp"
#include "snake3d/snake/view/items/icons.hpp"

namespace snake3d::snake {
namespace {

using glm::vec2;
using scene::Rect;
using Diagram = std::array<std::string_view, 4>;

/// `o` is the body and `@` the head; `*` food, `#` a wall, `+` the gem, `U` the burrow; `^>v<` a
/// way.
void draw_cell(const ui::Canvas& canvas, Rect cell, char tile) {
    const scene::Palette& palette = canvas.palette();
    const float side = cell.size.x;
    const float round = side / canvas.unit();
    const Rect inner = cell.grown(-0.08F * side);
    if (tile == 'o' || tile == '@') canvas.panel(inner, palette.players[0].colour, 0.25F * round);
    if (tile == 'o') canvas.panel(cell.grown(-0.38F * side), palette.players[0].accent, 0);
    if (tile == '*') canvas.panel(cell.grown(-0.16F * side), palette.food.colour, 0.25F * round);
    if (tile == '#') canvas.panel(cell, palette.wall.accent, 0.1F * round);
    if (tile == 'U') {
        canvas.panel(cell, palette.wall.colour, round);
        canvas.panel(cell.grown(-0.16F * side), palette.panel, round);
    }
    for (const float way : {-1.0F, 1.0F}) {
        if (tile != '+') break;
        canvas.add(scene::Arrowhead{cell.centre() + vec2{0, way * 0.24F * side},
                                    {0, way},
                                    0.7F * side,
                                    colour_of(palette, {ItemKind::gem})});
    }
    for (const float across : {-0.19F, 0.19F}) {
        if (tile != '@') break;
        const Rect eye{cell.centre() + vec2{0.1F, across} * side};
        canvas.panel(eye.grown(0.17F * side), scene::white, round);
        canvas.panel(eye.grown(0.08F * side), scene::black, round);
    }
    if (const auto way = std::string_view("^>v<").find(tile); way != std::string_view::npos) {
        const base::Point step = offset(all_headings[way]);
        canvas.add(scene::Arrowhead{cell.centre(), {step.x, step.y}, 0.6F * side, scene::white});
    }
}

ui::Drawing drawing_of(Diagram rows) {
    return [rows](const ui::Canvas& canvas, Rect area) {
        const scene::Paint& ground = canvas.palette().ground;
        const vec2 cells{rows[0].size(), rows.size()};
        const float side = std::min(area.size.x / cells.x, area.size.y / cells.y) * 0.92F;
        canvas.panel(area, mix(ground.colour, ground.accent, 0.4F), 9);
        for (int y = 0; y < cells.y; ++y) {
            for (int x = 0; x < cells.x; ++x) {
                const Rect cell{area.centre() + (vec2{x, y} - cells / 2.0F) * side, vec2{side}};
                if ((x + y) % 2 == 0) canvas.panel(cell, faded(scene::white, 0.12F), 0);
                draw_cell(canvas, cell, rows[y][x]);
            }
        }
    };
}

ui::MenuPage help_items(SnakeGame& game) {
    shell::Services& services = game.services();
    ui::MenuPage page{tr("Help")};
    const auto add = [&](Message label, Message note, ui::Drawing picture,
                         const base::Action& key = {}) {
        page.items.push_back(
            {.label = tr(label),
             .note = tr(note, {{"key", services.controls.key_names().of(key).text}}),
             .picture = std::move(picture)});
    };
    add(N_("Steer and eat"),
        N_("Each arrow sends the snake that way on the screen. Golden fruit scores a point and "
           "makes "
           "it longer."),
        drawing_of({"....*.", "....^.", "oo@>^.", "......"}));
    add(N_("Keep clear"),
        N_("A wall or your own body ends the round. Tap two arrows quickly for a tight turn."),
        drawing_of({".....#", "ooo@v#", "o.<<<#", ".....#"}));
    add(N_("Climb anything"),
        N_("On a world the snake goes up walls, over edges and underneath. A pointer leads to "
           "hidden "
           "fruit."),
        game.gallery().picture_of("arch"));
    add(N_("Stars"),
        N_("On the Journey, eat the goal and dive into the burrow. The blue gem earns a second "
           "star, "
           "and a short way a third."),
        drawing_of({"...+..", "...^>v", "o@>^.U", "......"}));
    add(N_("Rewind"),
        N_("Hold {key} to go back, even out of a crash. The score so far is ranked; the rest is "
           "not."),
        drawing_of({".....#", "oo@<<#", ".....#", ".....#"}), action::rewind);
    add(N_("Dash"),
        N_("Hold {key} to go twice as fast. It gains nothing in a race but your own time."),
        drawing_of({"......", "o@>>>*", "......", "......"}), action::dash);
    add(N_("Your worlds"),
        N_("Drop a level or a .vox model on the window. After changing it, press {key} to "
           "play the new version."),
        game.gallery().picture_of("castle"), action::new_round);
    add(N_("All the keys"), N_("Choose this to list them. Change any under Settings."),
        drawing_of({"..^...", ".<v>..", "......", "######"}));
    page.items.back().choose = [&services] {
        shell::open_key_list(services.menus, services.controls);
    };
    for (std::size_t i = 0; i < twist_words.size(); ++i) {
        add(twist_words[i].title, twist_words[i].explanation,
            [i](const ui::Canvas& canvas, Rect area) {
                draw_twist_icon(
                    canvas, Rect{area.centre()}.grown(std::min(area.size.x, area.size.y) * 0.45F),
                    static_cast<Twist>(i));
            });
    }
    page.tiles = static_cast<int>(page.items.size());
    return page;
}

}  // namespace

void SnakeGame::open_help() {
    services_.menus.open([this] { return help_items(*this); });
}

}  // namespace snake3d::snake
