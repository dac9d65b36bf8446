// Prints the table of docs/bonus-games.md: how far the tests' scripted players get.
#include <fmt/format.h>

#include "breakout/player.hpp"
#include "tank/player.hpp"

using namespace snake3d;

void print_row(const char* script, breakout::Skill at_breakout, tank::Skill at_tank) {
    constexpr int games = 100;
    int wins = 0;
    int waves = 0;
    int breakout_ticks = 0;
    int tank_ticks = 0;
    for (base::Seed seed = 0; seed < games; ++seed) {
        const breakout::State wall = played_by(at_breakout, seed);
        const tank::State battle = played_by(at_tank, seed, 1000);
        wins += wall.result == base::Result::won;
        breakout_ticks += wall.tick;
        waves += battle.wave.number;
        tank_ticks += battle.tick;
    }
    fmt::print("| {} | {} | {} s | {:.0f} | {} s |\n", script, wins,
               breakout_ticks / games / base::ticks_per_second, 1.0 * waves / games,
               tank_ticks / games / base::ticks_per_second);
}

int main() try {
    print_row("beginner", breakout::beginner, tank::beginner);
    print_row("regular", breakout::regular, tank::regular);
    print_row("expert", breakout::expert, tank::expert);
} catch (const std::exception&) {
    return 1;
}
