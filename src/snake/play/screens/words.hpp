// What the screen says about a round of Snake.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "snake3d/shell/key_names.hpp"
#include "snake3d/snake/rules/game.hpp"

namespace snake3d::snake {

using Swatches = std::array<ui::Swatch, max_snakes>;

/// The person with the highest score.
const Snake& best_person(const Game& game);

/// Such as "3 of 16 eaten".
std::string eaten_of(const Snake& snake, int goal);

/// Leads with what was achieved, then says how the round ended. Several snakes get standings.
void word_end_card(ui::Card& card, const Game& game, const Swatches& swatches);

/// Makes `achievement` the headline, in front of the one that the card had.
void lead_with(ui::Card& card, const std::string& achievement);

/// Scores, and how far the goal is.
void add_score_badges(ui::Hud& hud, const Game& game, const Swatches& swatches);

std::vector<ui::Hint> starting_hints(int players, Look look, const shell::KeyNames& names);

/// The level's own hint, or else what its twists do.
std::string advice_on(const Setup& setup);

}  // namespace snake3d::snake
