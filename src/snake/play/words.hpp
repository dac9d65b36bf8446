// What the screen says about a round of Snake.
#pragma once

#include <string>
#include <vector>

#include "snake3d/shell/key_names.hpp"
#include "snake3d/snake/rules/game.hpp"

namespace snake3d::snake {

/// The person with the highest score.
const Snake& best_person(const Game& game);

/// The end card's headline.
std::string verdict(const Game& game);

void add_score_badges(ui::Hud& hud, const Game& game);

std::vector<ui::Hint> starting_hints(int players, Look look, const shell::KeyNames& names);

}  // namespace snake3d::snake
