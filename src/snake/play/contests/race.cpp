#include "race.hpp"

#include <algorithm>
#include <climits>

namespace snake3d::snake {
namespace {

constexpr int split_count = 5;

}  // namespace

int milliseconds_of(const Game& game) {
    using std::chrono::milliseconds;
    return static_cast<int>(std::min<std::int64_t>(game.race_time() / milliseconds(1), INT_MAX));
}

bool has_passed_split(const Game& game, int passed) {
    const std::vector<Snake>& snakes = game.state().snakes;
    const int eaten = std::ranges::max_element(snakes.begin(), snakes.begin() + game.rules().people,
                                               {}, &Snake::eaten)
                          ->eaten;
    return passed < split_count - 1 &&
           eaten * split_count >= game.rules().goal.value_or(0) * (passed + 1);
}

std::vector<int> splits_of(const Timeline& timeline, const Game& end) {
    const std::optional<int> goal = end.rules().goal;
    const std::optional<int> winner = end.winner();
    if (!goal || !winner || *winner >= end.rules().people ||
        end.state().snakes[*winner].eaten < *goal)
        return {};
    std::vector<int> splits;
    for (Game game(timeline.setup()); game.steps() < end.steps();) {
        game.step(timeline.turns_at(game.steps()));
        while (has_passed_split(game, static_cast<int>(splits.size())))
            splits.push_back(milliseconds_of(game));
    }
    splits.push_back(milliseconds_of(end));
    return splits;
}

}  // namespace snake3d::snake
