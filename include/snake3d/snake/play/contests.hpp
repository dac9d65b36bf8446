// Every kind of contest.
#pragma once

#include <chrono>
#include <memory>

#include "snake3d/snake/play/snake_game.hpp"

namespace snake3d::snake {

/// Rounds on whatever the player has chosen: for a score, a time or, with several snakes, a match.
std::shared_ptr<Contest> free_play(SnakeGame& owner);

std::shared_ptr<Contest> daily_challenge(SnakeGame& owner, std::chrono::year_month_day date);

/// `number` is from 1.
std::shared_ptr<Contest> journey_level(SnakeGame& owner, int number);

/// The date of the daily that is now on.
std::chrono::year_month_day today();

/// Days in a row, up to `date` or the day before, on which that day's challenge was finished.
int daily_streak(const save::Progress& progress, std::chrono::year_month_day date);

}  // namespace snake3d::snake
