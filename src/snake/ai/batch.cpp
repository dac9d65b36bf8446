#include "snake3d/snake/ai/batch.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <future>
#include <thread>
#include <vector>

#include "move_timer.hpp"
#include "snake3d/snake/ai/pilot.hpp"
#include "snake3d/snake/ai/rival.hpp"
#include "snake3d/snake/rules/game.hpp"

namespace snake3d::ai {
namespace {

using namespace snake;

/// A game is given up after this many steps a cell with nothing eaten.
constexpr int famine_laps = 20;
constexpr std::chrono::milliseconds progress_interval{50};

struct Tally {
    int won = 0;
    std::int64_t steps = 0;
    int max_steps = 0;
    std::int64_t moves = 0;
    MoveTimer::Duration thinking{};
    MoveTimer::Duration slowest_move{};

    void add(const Tally& other) {
        won += other.won;
        steps += other.steps;
        max_steps = std::max(max_steps, other.max_steps);
        moves += other.moves;
        thinking += other.thinking;
        slowest_move = std::max(slowest_move, other.slowest_move);
    }
};

/// The first game has the batch's own seed. The stride is vast, so nearby seeds share no games.
base::Seed seed_of_game(base::Seed batch_seed, std::int64_t game) {
    return batch_seed + static_cast<base::Seed>(game) * 0x9E3779B97F4A7C15;
}

Tally play_game(const Setup& setup) {
    Game game(setup);
    const State& state = game.state();
    const int famine = famine_laps * state.board->cell_count();
    std::vector<Pilot> pilots(setup.players);
    MoveTimer timer;
    Tally tally;
    for (int hunger = 0; !game.over() && hunger < famine;) {
        Turns turns{};
        for (int i = 0; i < setup.players; ++i) {
            if (state.snakes[i].crash) continue;
            timer.start();
            turns[i] = pilots[i].choose(state, i);
            const auto time = timer.stop();
            tally.add({.moves = 1, .thinking = time, .slowest_move = time});
        }
        for (int i = setup.players; i < setup.snake_count(); ++i) {
            turns[i] = rival_turn(state, i, setup.strength);
        }
        const int meals = game.meals();
        game.step(turns);
        hunger = game.meals() == meals ? hunger + 1 : 0;
    }
    const bool won = game.status().result == base::Result::won;
    tally.add({.won = won ? 1 : 0, .steps = game.steps(), .max_steps = game.steps()});
    return tally;
}

BatchFigures figures_of(const Tally& tally, int games) {
    using Microseconds = std::chrono::duration<double, std::micro>;
    using Milliseconds = std::chrono::duration<double, std::milli>;
    if (tally.moves == 0) return {};
    return {.games = games,
            .won = tally.won,
            .mean_steps = static_cast<double>(tally.steps) / games,
            .max_steps = tally.max_steps,
            .us_per_move = Microseconds(tally.thinking).count() / static_cast<double>(tally.moves),
            .slowest_move_ms = Milliseconds(tally.slowest_move).count()};
}

}  // namespace

BatchFigures play_batch(const Setup& setup, int games, const std::function<void(int)>& progress,
                        int threads) {
    validate(setup);
    if (threads <= 0) threads = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));

    std::atomic<std::int64_t> next_game = 0;
    std::atomic<int> done = 0;
    const auto work = [&] {
        Tally tally;
        for (Setup seeded = setup;; ++done) {
            const std::int64_t game = next_game++;
            if (game >= games) return tally;
            seeded.seed = seed_of_game(setup.seed, game);
            tally.add(play_game(seeded));
        }
    };
    std::vector<std::future<Tally>> workers(std::clamp(games, 0, threads));
    for (auto& worker : workers) worker = std::async(std::launch::async, work);

    Tally total;
    int reported = 0;
    for (auto& worker : workers) {
        for (bool busy = true; busy;) {
            busy = worker.wait_for(progress_interval) != std::future_status::ready;
            if (progress && done > reported) progress(reported = done);
        }
        total.add(worker.get());
    }
    return figures_of(total, games);
}

}  // namespace snake3d::ai
