// What a step of the rules costs, and reading and seeking in the largest replays.
#include <benchmark/benchmark.h>

#include <vector>

#include "snake3d/snake/ai/pilot.hpp"
#include "snake3d/snake/ai/rival.hpp"
#include "snake3d/snake/formats/replay.hpp"

namespace snake3d::snake {
namespace {

/// The way round a loop through a rectangle at the top left, whose height must be even:
/// to and fro along the rows, then back up the first column.
Heading along_loop(Spot at, base::Size loop) {
    if (at.x == 0) return at.y == 0 ? Heading::right : Heading::up;
    if (at.y % 2 == 0) return at.x == loop.width - 1 ? Heading::down : Heading::right;
    return at.x == 1 && at.y < loop.height - 1 ? Heading::down : Heading::left;
}

Turns follow_loop(const State& state, base::Size loop) {
    const Segment& head = state.snakes[0].head();
    const Heading way = along_loop(state.board->spot_of(head.cell), loop);
    return {turn_between(head.heading, way).value()};
}

/// A snake of `length` on the loop, with the food out of its way in the far corner.
Game looping_game(int side, base::Size loop, int length) {
    const Setup setup{.size = {side, side}};
    const auto board = starting_state(setup).board;
    Snake snake{.body = {{0, Heading::up}}};
    while (snake.length() < length) {
        Segment& head = snake.body.front();
        const Heading way = along_loop(board->spot_of(head.cell), loop);
        head.turn = turn_between(head.heading, way).value();
        snake.body.push_front({board->next({head.cell, way}).value().cell, way});
    }
    State state(board, {snake});
    state.items = {{ItemKind::food, board->cell_count() - 1}};
    return {setup, state};
}

void step(benchmark::State& state, int side, base::Size loop, int length) {
    Game game = looping_game(side, loop, length);
    std::vector<Turns> lap(loop.width * loop.height);
    for (Turns& turns : lap) {
        turns = follow_loop(game.state(), loop);
        game.step(turns);
    }
    while (state.KeepRunningBatch(std::ssize(lap))) {
        for (const Turns& turns : lap) game.step(turns);
    }
    if (game.over()) state.SkipWithError("the snake crashed");
}
BENCHMARK_CAPTURE(step, 2_segments_on_11x11, 11, {10, 10}, 2);
BENCHMARK_CAPTURE(step, 15000_segments_on_128x128, 128, {128, 118}, 15'000);

/// The autopilot's game with every twist on the largest board, played again from its turns.
void step_with_all_twists(benchmark::State& state, int rivals) {
    const Setup setup{
        .size = {max_side, max_side}, .rivals = rivals, .twists = {0xFF}, .goal = 200};
    const Game start(setup);
    std::vector<Turns> round;
    ai::Pilot pilot;
    for (Game game = start; !game.over(); game.step(round.back())) {
        Turns& turns = round.emplace_back(Turns{pilot.choose(game.state(), 0)});
        for (int i = 1; i <= rivals; ++i)
            turns[i] = ai::rival_turn(game.state(), i, Strength::hard);
    }
    while (state.KeepRunningBatch(std::ssize(round))) {
        Game game = start;
        for (const Turns& turns : round) game.step(turns);
    }
}
BENCHMARK_CAPTURE(step_with_all_twists, 1_snake_on_128x128, 0);
BENCHMARK_CAPTURE(step_with_all_twists, 4_snakes_on_128x128, 3);

/// Fills the largest board by going round one loop: the longest snake there can be.
Replay full_board() {
    const Setup setup{.size = {max_side, max_side}};
    Timeline timeline(setup);
    Game game(setup);
    while (!game.over()) {
        const Turns turns = follow_loop(game.state(), setup.size);
        timeline.push(turns);
        game.step(turns);
    }
    return {std::move(timeline), game.status()};
}

/// Turns on every step up to the limit: the largest file that one snake can make.
Replay most_steps() {
    Timeline timeline({.size = {max_side, max_side}});
    while (timeline.size() < max_replay_steps) timeline.push({Turn::left});
    return {std::move(timeline), {.scores = {0}}};
}

void load(benchmark::State& state, Replay (*record)()) {
    const std::string text = write_replay(record());
    while (state.KeepRunning()) state.counters["steps"] = read_replay(text).timeline.size();
    state.counters["bytes"] = static_cast<double>(text.size());
}
BENCHMARK_CAPTURE(load, full_board, full_board)->Unit(benchmark::kSecond)->Iterations(1);
BENCHMARK_CAPTURE(load, most_steps, most_steps)->Unit(benchmark::kSecond)->Iterations(1);

void seek(benchmark::State& state, Replay (*record)()) {
    Timeline timeline = record().timeline;
    timeline.game_at(timeline.size());  // As reading does.
    base::Random random(1);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(timeline.game_at(random.below(timeline.size())).steps());
    }
}
BENCHMARK_CAPTURE(seek, full_board, full_board)->Unit(benchmark::kMillisecond)->Iterations(300);
BENCHMARK_CAPTURE(seek, most_steps, most_steps)->Unit(benchmark::kMillisecond)->Iterations(300);

}  // namespace
}  // namespace snake3d::snake
