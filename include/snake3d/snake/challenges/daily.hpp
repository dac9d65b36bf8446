// Rounds that are dealt: the day's challenge, and a surprise.
#pragma once

#include <chrono>

#include "snake3d/snake/rules/setup.hpp"

namespace snake3d::snake {

/// A board or world, a land, up to two twists, a seed and a goal. People compare their results, so
/// a date's setup must be the same on every machine and in every release. The date must exist.
Setup daily_setup(std::chrono::year_month_day date);

/// A board or world, a land and one to three twists, with no goal.
Setup surprise_setup(base::Seed seed);

}  // namespace snake3d::snake
