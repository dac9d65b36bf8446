#include "support/picture.hpp"

#include <string_view>

namespace snake3d::test {
namespace {

using namespace snake;

constexpr std::string_view heads = "URDL";
constexpr std::string_view arrows = "^>v<";
constexpr std::string_view item_signs = "*+k!$@";  // In the order of ItemKind.

Snake trace_back(const Board& board, const std::string& tiles, Pose head) {
    Snake snake{.body = {{head.cell, head.heading}}, .bearing = head.heading};
    for (bool found = true; found;) {
        found = false;
        for (const Heading heading : all_headings) {
            const auto behind = board.next({snake.body.back().cell, opposite(heading)});
            if (!behind || tiles[behind->cell] != arrows[static_cast<int>(heading)]) continue;
            Segment& last = snake.body.back();
            last.turn = turn_between(heading, last.heading).value();
            last.heading = heading;
            snake.body.push_back({behind->cell, heading});
            found = true;
            break;
        }
    }
    return snake;
}

}  // namespace

Game game_from(const Picture& picture, const Setup& setup) {
    const int width = static_cast<int>(picture.front().size());
    Level level{.size = {width, static_cast<int>(picture.size())}};
    std::string tiles;
    for (const std::string& row : picture) tiles += row;
    for (Cell cell = 0; cell < std::ssize(tiles); ++cell) {
        if (tiles[cell] == '#') level.walls.push_back({cell % width, cell / width});
    }

    const auto board = std::make_shared<const Board>(preset(setup.mode).shape, level);
    std::vector<Snake> snakes;
    for (Cell cell = 0; cell < std::ssize(tiles); ++cell) {
        if (const auto way = heads.find(tiles[cell]); way != std::string_view::npos) {
            snakes.push_back(trace_back(*board, tiles, {cell, static_cast<Heading>(way)}));
        }
    }
    State state(board, snakes, setup.food_in_dead_ends);
    for (Cell cell = 0; cell < std::ssize(tiles); ++cell) {
        if (const auto kind = item_signs.find(tiles[cell]); kind != std::string_view::npos) {
            state.items.push_back({static_cast<ItemKind>(kind), cell});
        }
    }
    return {setup, state};
}

Picture picture_of(const State& state) {
    const Board& board = *state.board;
    Picture picture(board.height(), std::string(board.width(), '.'));
    const auto tile = [&](Cell cell) -> char& {
        return picture[board.spot_of(cell).y][board.spot_of(cell).x];
    };
    for (const base::Point wall : board.level().walls) picture[wall.y][wall.x] = '#';
    if (state.food()) tile(*state.food()) = '*';
    for (int i = 0; i < state.snake_count(); ++i) {
        for (const Segment& segment : state.snakes[i].body) {
            if (state.cells.owner(segment.cell) != i) continue;
            const std::string_view signs = &segment == &state.snakes[i].head() ? heads : arrows;
            tile(segment.cell) = signs[static_cast<int>(turned(segment.heading, segment.turn))];
        }
    }
    return picture;
}

}  // namespace snake3d::test
