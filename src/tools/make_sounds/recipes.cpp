// What each sound is made of. The tunes keep to C major, so that any two agree when they overlap.
#include "synth.hpp"

namespace snake3d::make_sounds {
namespace {

constexpr double c3 = 48, g3 = 55, c4 = 60, e4 = 64, g4 = 67, c5 = 72, e5 = 76, g5 = 79, a5 = 81;
constexpr double c6 = 84, e6 = 88, g6 = 91;

/// One note after another, `gap` seconds apart; the last rings for `ring` seconds.
std::vector<Note> run(Timbre timbre, const std::vector<double>& pitches, double gap, double ring) {
    std::vector<Note> notes;
    notes.reserve(pitches.size());
    for (const double pitch : pitches)
        notes.push_back({timbre, pitch, 3 * gap, gap * notes.size()});
    notes.back().seconds = ring;
    return notes;
}

Recipe fanfare() {
    Recipe recipe{0.55, run(Timbre::wood, {c5, e5, g5, c6, g5, c6}, 0.1, 0.5)};
    for (const double pitch : {c5, g5, e6}) {
        recipe.notes.push_back({Timbre::bell, pitch, 0.75, 0.5, 0, 0.4});
    }
    return recipe;
}

}  // namespace

Recipe recipe_for(base::Sound sound) {
    constexpr Timbre pure = Timbre::pure, wood = Timbre::wood;
    constexpr Timbre bell = Timbre::bell, puff = Timbre::puff;
    switch (sound) {
        case base::Sound::turn: return {0.12, {{wood, g4, 0.05}}};
        case base::Sound::eat: return {0.5, {{pure, c4, 0.07, 0, 12}, {wood, c5, 0.2, 0.04}}};
        case base::Sound::bonus: return {0.45, run(bell, {g5, c6, e6}, 0.055, 0.3)};
        case base::Sound::crash:
            return {0.6,
                    {{puff, c5, 0.18, 0, -18, 0.7},
                     {wood, g3, 0.25, 0, -12},
                     {wood, e4, 0.16, 0.14, -1, 0.4},
                     {wood, c4, 0.3, 0.27, -3, 0.4}}};
        case base::Sound::win: return fanfare();
        case base::Sound::best: return {0.45, run(bell, {e5, g5, c6, e6, g6}, 0.07, 0.5)};
        case base::Sound::menu_move: return {0.13, {{wood, e5, 0.06}}};
        case base::Sound::menu_choose: return {0.3, run(wood, {e5, a5}, 0.05, 0.15)};
        case base::Sound::bounce: return {0.35, {{wood, e4, 0.11, 0, 3}}};
        case base::Sound::brick: return {0.4, {{wood, g5, 0.16}, {puff, c6, 0.04, 0, 0, 0.3}}};
        case base::Sound::shot: return {0.15, {{pure, g5, 0.08, 0, -16}}};
        case base::Sound::blast: return {0.5, {{puff, g5, 0.35, 0, -30}, {pure, c3, 0.22, 0, -7}}};
        default: break;
    }
    return {};
}

}  // namespace snake3d::make_sounds
