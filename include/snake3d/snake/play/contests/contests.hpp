// Every kind of contest.
#pragma once

#include "snake3d/snake/play/snake_game.hpp"

namespace snake3d::snake {

/// A round on whatever the player has chosen: for a score, a time or, with several snakes, a match.
std::unique_ptr<Contest> free_play(SnakeGame& owner);
std::unique_ptr<Contest> daily_challenge(SnakeGame& owner, base::Date date);
/// `number` is from 1.
std::unique_ptr<Contest> journey_level(SnakeGame& owner, int number);

// Each gives null for a round that is not of its kind.
std::unique_ptr<Contest> restore_daily(SnakeGame& owner, const save::SavedRound& round);
std::unique_ptr<Contest> restore_journey_level(SnakeGame& owner, const save::SavedRound& round);
/// Any other round goes on as free play.
std::unique_ptr<Contest> restore_free_play(SnakeGame& owner, const save::SavedRound& round,
                                           const Setup& setup);

/// How far a kept round has got, such as "score 12".
std::string standing_of(const save::SavedRound& round);

/// Days in a row, up to `date` or the day before, on which that day's challenge was finished.
int daily_streak(const save::Progress& progress, base::Date date);
bool has_finished_daily(const save::Progress& progress, base::Date date);

}  // namespace snake3d::snake
