#include "snake3d/snake/rules/timeline.hpp"

#include <algorithm>
#include <utility>

namespace snake3d::snake {
namespace {

constexpr std::size_t max_checkpoints = 2048;
constexpr std::size_t checkpoint_budget = std::size_t{192} << 20;  // In bytes.

std::size_t bytes_of(const State& state) {
    const int cells = state.board->cell_count();
    return sizeof(Game) + cells + (cells - state.cells.free_count()) * sizeof(Segment);
}

}  // namespace

Timeline::Timeline(Setup setup) : setup_(std::move(setup)) {
    validate(setup_);
    remember(Game(setup_));
}

Turns Timeline::turns_at(int step) const {
    Turns turns{};
    for (int i = 0; i < max_snakes; ++i) {
        turns[i] = static_cast<Turn>((steps_[step] >> (2 * i)) & 3);
    }
    return turns;
}

void Timeline::push(const Turns& turns) {
    int packed = 0;
    for (int i = 0; i < setup_.snake_count(); ++i) packed |= static_cast<int>(turns[i]) << (2 * i);
    steps_.push_back(static_cast<std::uint8_t>(packed));
}

void Timeline::truncate(int steps) {
    steps_.resize(std::clamp(steps, 0, size()));
    while (checkpoints_.back()->steps() > size()) checkpoints_.pop_back();
}

Game Timeline::game_at(int step) {
    step = std::clamp(step, 0, size());
    const int known = static_cast<int>(checkpoints_.size());
    Game game = *checkpoints_[std::min(step / spacing_, known - 1)];
    while (game.steps() < step) {
        game.step(turns_at(game.steps()));
        if (game.over()) break;
        if (game.steps() == checkpoints_.back()->steps() + spacing_) remember(game);
    }
    return game;
}

void Timeline::remember(const Game& game) {
    checkpoints_.push_back(std::make_shared<const Game>(game));
    // Snakes grow, so the newest is about the largest.
    const std::size_t room = checkpoint_budget / bytes_of(game.state());
    if (checkpoints_.size() <= std::min(room, max_checkpoints)) return;
    spacing_ *= 2;
    std::erase_if(checkpoints_, [&](const auto& old) { return old->steps() % spacing_ != 0; });
}

}  // namespace snake3d::snake
