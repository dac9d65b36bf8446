// How far the player has come on the Journey, read from their progress.
#pragma once

#include <array>
#include <string>

#include "snake3d/save/progress.hpp"
#include "snake3d/snake/rules/game.hpp"
#include "snake3d/snake/view/creature/skins.hpp"

namespace snake3d::snake {

inline constexpr int journey_length = 48;
inline constexpr int levels_in_a_land = 8;

/// The stars that unlock each of `skins`.
inline constexpr std::array<int, skins.size()> stars_for_skin{0, 5, 15, 30, 50, 75, 100, 130};

/// For finishing, for the gem, and for keeping within par. Each may come from a different run.
struct Stars {
    std::array<bool, 3> earned{};

    int count() const { return static_cast<int>(earned[0]) + earned[1] + earned[2]; }
};

/// Such as "journey-7". Levels are numbered from 1.
std::string journey_name(int number);

/// What one run has earned. An assisted finish earns its one star.
Stars stars_of(const Game& game, int par, bool assisted);

/// What to store for such a run.
save::Progress records_of(int number, Stars stars, int steps);

struct Journey {
    const save::Progress& progress;

    Stars stars(int number) const;
    int total_stars() const;
    /// The first three that have not been finished always are, so nobody is stuck on one.
    bool is_open(int number) const { return levels_to_open(number) == 0; }
    /// How many more must be finished first.
    int levels_to_open(int number) const;
    /// The first that has not been finished, or else the last.
    int next_level() const;
    bool has_skin(int skin) const { return total_stars() >= stars_for_skin.at(skin); }
};

}  // namespace snake3d::snake
