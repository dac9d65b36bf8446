// What holds under every mix of twists, on flat boards and worlds, for one to four snakes.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

#include "snake3d/snake/formats/level_reader.hpp"
#include "snake3d/snake/rules/timeline.hpp"
#include "support/games.hpp"
#include "support/wander.hpp"

namespace snake3d::snake {
namespace {

constexpr int parts = 4;  // Of the mixes, so that each test is short.
constexpr int longest_round = 80;

std::vector<Setup> boards() {
    return {{.mode = Mode::classic, .size = {8, 7}},
            {.mode = Mode::wrap, .size = {8, 8}},
            {.mode = Mode::cube, .size = {4, 4}},
            setup_for(read_level("##....#..#\n.>..1...v.\n...##.....\n..........\n"
                                 ".^.2...<..\n#.1...2..#\n##....#..#\n")),
            setup_for(read_level("OOOOO\nOOOOO\nOOOOO\nOOOOO\n--\nOO...\nOO.^.\n.....\n--\nO\n"))};
}

bool is_open(const State& state, Cell cell) {
    const Item* item = state.item_at(cell);
    return !state.cells.is_blocked(cell) && (item == nullptr || item->kind != ItemKind::toadstool);
}

/// Bodies aside, the steps from a head to each cell, or -1. Unlike the rules' own checks, this
/// follows poses over the whole board.
std::vector<int> steps_from(const State& state, Pose head, bool through_obstacles) {
    std::vector<int> steps(state.board->cell_count(), -1);
    std::vector<bool> seen(state.board->pose_count());
    std::vector<std::pair<Pose, int>> queue{{head, 0}};
    for (std::size_t i = 0; i < queue.size(); ++i) {
        const auto [pose, step] = queue[i];
        if (steps[pose.cell] < 0) steps[pose.cell] = step;
        for (const Turn turn : all_turns) {
            const auto to = state.board->next(turned(pose, turn));
            if (!to || seen[state.board->pose_index(*to)]) continue;
            seen[state.board->pose_index(*to)] = true;
            if (through_obstacles || is_open(state, to->cell)) queue.emplace_back(*to, step + 1);
        }
    }
    return steps;
}

/// The open cells that have fewer than two ways out.
std::set<Cell> dead_ends(const State& state) {
    std::set<Cell> found;
    for (Cell cell = 0; cell < state.board->cell_count(); ++cell) {
        std::set<Cell> ways;
        for (const Heading heading : all_headings) {
            const auto to = state.board->next({cell, heading, state.board->ground_of(cell)});
            if (to && is_open(state, to->cell)) ways.insert(to->cell);
        }
        if (ways.size() < 2 && is_open(state, cell)) found.insert(cell);
    }
    return found;
}

/// The cells on which those events put a wall, a cage or a toadstool.
std::vector<Cell> new_obstacles(const Events& events) {
    std::vector<Cell> cells;
    for (const Event& event : events) {
        const bool is_obstacle = event.item.locked || event.item.kind == ItemKind::toadstool;
        if (event.kind == Event::Kind::raised) cells.push_back(event.from);
        if (event.kind == Event::Kind::appeared && is_obstacle) cells.push_back(event.item.cell);
    }
    return cells;
}

void check_fairness(const State& state, const std::vector<Cell>& obstacles,
                    const std::set<Cell>& first_dead_ends) {
    ASSERT_TRUE(std::ranges::includes(first_dead_ends, dead_ends(state)));
    for (const Snake& snake : state.snakes) {
        if (snake.crash) continue;
        const Pose head = snake.head().entering();
        const std::vector<int> direct = steps_from(state, head, true);
        for (const Cell cell : obstacles) ASSERT_GT(direct[cell], 3);
        const std::vector<int> round_about = steps_from(state, head, false);
        for (Cell cell = 0; cell < state.board->cell_count(); ++cell) {
            if (!state.cells.is_playable(cell) || !is_open(state, cell)) continue;
            ASSERT_GE(round_about[cell], 0) << "cell " << cell << " is cut off";
        }
    }
}

void check_cells(const State& state) {
    std::set<Cell> taken(state.walls.begin(), state.walls.end());
    for (const Snake& snake : state.snakes) {
        if (snake.crash && state.snake_count() > 1) continue;
        ASSERT_TRUE(snake.length() >= 2 && snake.score >= 0);
        for (const Segment& at : snake.body) {
            ASSERT_TRUE(taken.insert(at.cell).second || state.is_peaceful());
            ASSERT_TRUE(state.cells.owner(at.cell));
        }
    }
    auto free = state.cells.free_count();
    for (const Item& item : state.items) {
        ASSERT_TRUE(taken.insert(item.cell).second);
        ASSERT_EQ(state.cells.is_blocked(item.cell), item.locked);
        const auto opens_it = [&](const Item& key) {
            return key.kind == ItemKind::key && key.group == item.group;
        };
        ASSERT_TRUE(!item.locked || std::ranges::any_of(state.items, opens_it));
        free -= item.locked ? 0 : 1;
    }
    const auto is_playable = [&](Cell cell) { return state.cells.is_playable(cell); };
    ASSERT_EQ(free + std::ranges::count_if(taken, is_playable), state.cells.playable_count());
    ASSERT_TRUE(state.food() || state.result || free == 0);
}

/// After a jump, straight on is free if any way is. After a swap, the body is one line.
void check_new_heads(const State& state, const Events& events) {
    const bool swaps = state.rules.twists.has(Twist::twin);
    const bool jumps = state.rules.twists.has(Twist::portals);
    for (const Event& event : events) {
        const Snake& snake = state.snakes[event.snake];
        if (event.kind == Event::Kind::jumped && !swaps && state.snake_count() == 1) {
            ASSERT_EQ(state.can_move(0), !state.obstacle(0, Turn::none));
        }
        for (int i = 1; event.kind == Event::Kind::swapped && !jumps && i < snake.length(); ++i) {
            ASSERT_EQ(state.board->next(snake.body[i].leaving()).value().cell,
                      snake.body[i - 1].cell);
        }
    }
}

void play_and_check(const Setup& setup) {
    Timeline timeline(setup);
    Game game = timeline.game_at(0);
    std::optional<Game> half_way;
    base::Random random(setup.seed);
    snake::Setup plain = setup;
    plain.twists = {};
    const std::set<Cell> first_dead_ends = dead_ends(starting_state(plain));
    while (!game.over() && game.steps() < longest_round && !testing::Test::HasFailure()) {
        const Turns turns = test::wander(game.state(), random);
        timeline.push(turns);
        const Events& events = game.step(turns);
        if (game.steps() == longest_round / 2) half_way = game;
        if (events.empty()) continue;
        check_cells(game.state());
        check_new_heads(game.state(), events);
        const std::vector<Cell> obstacles = new_obstacles(events);
        if (!obstacles.empty()) check_fairness(game.state(), obstacles, first_dead_ends);
    }
    timeline = read_replay(write_replay({timeline, game.status()})).timeline;
    EXPECT_TRUE(test::same(timeline.game_at(game.steps()), game));
    if (half_way) {
        EXPECT_TRUE(test::same(timeline.game_at(half_way->steps()), *half_way));
    }
}

class EveryMix : public testing::TestWithParam<std::tuple<int, int>> {};

TEST_P(EveryMix, IsFairAndReplaysAndSeeksToTheSameState) {
    const auto [board, part] = GetParam();
    snake::Setup setup = boards()[board];
    for (int mix = part; mix < test::mix_count && !HasFailure(); mix += parts) {
        setup.twists = {static_cast<unsigned>(mix)};
        setup.seed = mix * 8 + board;
        setup.rivals = base::Random(setup.seed).below(max_snakes);
        SCOPED_TRACE(testing::Message() << "mix " << mix << ", rivals " << setup.rivals);
        play_and_check(setup);
    }
}

INSTANTIATE_TEST_SUITE_P(Boards, EveryMix,
                         testing::Combine(testing::Range(0, 5), testing::Range(0, parts)));

}  // namespace
}  // namespace snake3d::snake
