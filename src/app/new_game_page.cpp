#include <fmt/format.h>

#include <array>
#include <memory>

#include "pages.hpp"
#include "snake3d/base/text.hpp"
#include "snake3d/snake/formats/builtin_levels.hpp"

namespace snake3d::app {
namespace {

using base::GameKind;
using base::Size;
using save::GameChoice;
using snake::Mode;
using Draft = std::shared_ptr<GameChoice>;

std::string size_name(Mode mode, Size size) {
    return mode == Mode::cube ? fmt::format("{} an edge", size.width)
                              : fmt::format("{} x {}", size.width, size.height);
}

std::vector<Option<int>> counts(int least, int most) {
    std::vector<Option<int>> options;
    for (int n = least; n <= most; ++n) options.push_back({n, n == 0 ? "None" : std::to_string(n)});
    return options;
}

MenuItem board_item(const Draft& draft) {
    constexpr std::array notes{"A walled lawn.", "Flat, quick and steady, cell by cell.",
                               "No walls: leave by one edge and come in at the other.",
                               "Crawl over all six faces of a floating cube.",
                               "Walls, open edges and portals, with medals to earn."};
    const auto set = [=](Mode mode) {
        draft->mode = mode;
        draft->size.reset();
        if (mode == Mode::maze && draft->level.empty())
            draft->level = snake::builtin_levels()[0].name;
    };
    return choice<Mode>("Board", draft->mode,
                        {{Mode::classic, "Classic"},
                         {Mode::cube, "Cube"},
                         {Mode::maze, "Maze"},
                         {Mode::wrap, "Wrap"},
                         {Mode::retro, "Retro"}},
                        set, notes.at(static_cast<int>(draft->mode)));
}

MenuItem size_item(const Draft& draft) {
    const snake::Preset& mode = preset(draft->mode);
    std::vector<Option<Size>> sizes;
    for (const int side : {3, 4, 5, 7, 9, 11, 13, 15, 18, 22, 26, 32, 48, 64, 96, 128}) {
        if (side < mode.min_side || side > mode.max_side) continue;
        sizes.push_back({{side, side}, size_name(draft->mode, {side, side})});
    }
    const Size size = draft->size.value_or(Size{mode.default_side, mode.default_side});
    return choice(
        "Size", size, sizes, [=](Size to) { draft->size = to; }, "", size_name(draft->mode, size));
}

MenuItem maze_item(Desk desk, const Draft& draft) {
    const auto builtin = snake::builtin_level(draft->level);
    return {.label = "Maze",
            .value = builtin ? builtin->title
                             : base::printable(base::to_utf8(base::to_path(draft->level).stem())),
            .note = "Choose this to see them all.",
            .choose = [=] {
                open_maze_picker(desk, draft->level,
                                 [=](const std::string& level) { draft->level = level; });
            }};
}

MenuItem pace_item(const Draft& draft) {
    const auto name_of = [](int speed) { return fmt::format("{} a second", speed); };
    std::vector<Option<std::optional<int>>> paces{
        {std::nullopt, preset(draft->mode).rules.speed ? "Usual" : "Quickening"}};
    for (const int speed : {1, 2, 3, 4, 5, 7, 10, 14, 20}) paces.push_back({speed, name_of(speed)});
    return choice(
        "Pace", draft->speed, paces, [=](std::optional<int> to) { draft->speed = to; },
        "The board's own pace, or a steady number of cells a second.",
        name_of(draft->speed.value_or(0)));
}

void add_company(MenuPage& page, const Draft& draft) {
    const auto set_players = [=](int players) {
        draft->players = players;
        draft->rivals = std::min(draft->rivals, snake::max_snakes - players);
    };
    page.items.push_back(choice("Players", draft->players, counts(1, snake::max_snakes),
                                set_players,
                                "Two can share the keyboard; the others use gamepads."));
    page.items.push_back(choice(
        "Rivals", draft->rivals, counts(0, snake::max_snakes - draft->players),
        [=](int rivals) { draft->rivals = rivals; }, "Computer snakes. The last one alive wins."));
    if (draft->rivals == 0) return;
    page.items.push_back(
        choice<snake::Strength>("Their strength", draft->strength,
                                {{snake::Strength::easy, "Easy"}, {snake::Strength::hard, "Hard"}},
                                [=](snake::Strength strength) { draft->strength = strength; }));
}

MenuPage new_game_items(Desk desk, const Draft& draft) {
    MenuPage page{"New game"};
    page.items.push_back({.label = "Play", .choose = [=] {
                              // The draft keeps its company while the cube is only being passed by.
                              const GameChoice chosen =
                                  draft->mode == Mode::cube ? alone(*draft) : *draft;
                              if (desk.arcade.choose(chosen)) desk.menu.close();
                          }});
    constexpr std::array notes{"Eat, grow, and keep out of your own way.",
                               "Knock down eight walls with three balls.",
                               "Hold off wave after wave from the sky."};
    page.items.push_back(choice<GameKind>(
        "Game", draft->kind,
        {{GameKind::snake, "Snake"}, {GameKind::breakout, "Breakout"}, {GameKind::tank, "Tank"}},
        [=](GameKind kind) { draft->kind = kind; }, notes.at(static_cast<int>(draft->kind))));
    if (draft->kind != GameKind::snake) return page;

    page.items.push_back(board_item(draft));
    page.items.push_back(draft->mode == Mode::maze ? maze_item(desk, draft) : size_item(draft));
    page.items.push_back(pace_item(draft));
    if (draft->mode != Mode::cube) add_company(page, draft);
    return page;
}

}  // namespace

Page new_game_page(Desk desk) {
    const auto draft = std::make_shared<GameChoice>(desk.arcade.settings().game);
    return [=] { return new_game_items(desk, draft); };
}

}  // namespace snake3d::app
