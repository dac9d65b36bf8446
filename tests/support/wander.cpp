#include "support/wander.hpp"

#include "snake3d/snake/formats/level_reader.hpp"

namespace snake3d::test {

using namespace snake;

std::vector<Setup> assorted_setups(base::Seed seed) {
    static const Level maze = read_level(
        "Crooked\n"
        "##...#.#\n"
        ".>..1.v.\n"
        "...#....\n"
        ".^.2..<.\n"
        "#.1..2.#\n"
        "##...#.#\n");
    return {
        {.mode = Mode::classic, .size = {4, 4}, .seed = seed},
        {.mode = Mode::classic, .size = {9, 7}, .seed = seed, .players = 2, .rivals = 2},
        {.mode = Mode::retro, .size = {6, 5}, .speed = 12, .seed = seed},
        {.mode = Mode::wrap, .size = {5, 4}, .seed = seed},
        {.mode = Mode::wrap, .size = {12, 12}, .seed = seed, .players = 3, .rivals = 1},
        {.mode = Mode::cube, .size = {3, 3}, .seed = seed},
        {.mode = Mode::maze, .size = maze.size, .level = maze, .seed = seed},
        {.mode = Mode::maze,
         .size = maze.size,
         .level = maze,
         .seed = seed,
         .rivals = 3,
         .strength = Strength::hard},
    };
}

Turns wander(const State& state, base::Random& random) {
    Turns turns{};
    for (int i = 0; i < state.snake_count(); ++i) {
        if (state.snakes[i].crash) continue;
        const int first = random.below(3);
        for (int tries = 0; tries < 3; ++tries) {
            const Turn turn = all_turns[(first + tries) % 3];
            if (state.obstacle(i, turn)) continue;
            turns[i] = turn;
            if (state.item_at(state.ahead(i, turn).value().cell) != nullptr) break;
        }
    }
    return turns;
}

Replay wandering_round(const Setup& setup, int max_steps) {
    Timeline timeline(setup);
    Game game(setup);
    base::Random random(setup.seed);
    while (!game.over() && game.steps() < max_steps) {
        const Turns turns = wander(game.state(), random);
        timeline.push(turns);
        game.step(turns);
    }
    return {timeline, game.status()};
}

}  // namespace snake3d::test
