#include "snake3d/snake/play/contests/journey.hpp"

#include <algorithm>

namespace snake3d::snake {
namespace {

constexpr std::array star_suffixes{"", "/gem", "/par"};
constexpr int open_ahead = 3;

}  // namespace

std::string journey_name(int number) {
    return "journey-" + std::to_string(number);
}

Stars stars_of(const Game& game, int par, bool assisted) {
    if (game.status().result != base::Result::won) return {};
    return {{true, !assisted && game.state().snakes[0].has_gem, !assisted && game.steps() <= par}};
}

save::Progress records_of(int number, Stars stars, int steps) {
    save::Progress records;
    for (std::size_t i = 0; i < star_suffixes.size(); ++i) {
        if (stars.earned[i]) records[journey_name(number) + star_suffixes[i]] = {1};
    }
    // The best run has the most stars, and then the fewest steps.
    if (stars.earned[0]) records[journey_name(number)] = {stars.count(), -steps};
    return records;
}

Stars Journey::stars(int number) const {
    Stars stars;
    for (std::size_t i = 0; i < star_suffixes.size(); ++i) {
        stars.earned[i] = progress.contains(journey_name(number) + star_suffixes[i]);
    }
    return stars;
}

int Journey::total_stars() const {
    int total = 0;
    for (int number = 1; number <= journey_length; ++number) total += stars(number).count();
    return total;
}

int Journey::levels_to_open(int number) const {
    int unfinished = 0;
    for (int before = 1; before < number; ++before) unfinished += stars(before).earned[0] ? 0 : 1;
    return stars(number).earned[0] ? 0 : std::max(0, unfinished + 1 - open_ahead);
}

int Journey::next_level() const {
    int number = 1;
    while (number < journey_length && stars(number).earned[0]) ++number;
    return number;
}

}  // namespace snake3d::snake
