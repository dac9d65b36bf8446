// Effects keep to C major, as the music does, so that any two agree when they overlap.
#include "snake3d/audio/effects.hpp"

#include <algorithm>

namespace snake3d::audio {
namespace {

using enum Timbre;
using base::Sound;
using Notes = std::vector<Note>;

constexpr double c3 = 48, g3 = 55, a3 = 57, c4 = 60, d4 = 62, e4 = 64, f4 = 65, g4 = 67;
constexpr double c5 = 72, d5 = 74, e5 = 76, g5 = 79, a5 = 81, c6 = 84, d6 = 86, e6 = 88, g6 = 91;
constexpr double c7 = 96;

struct Recipe {
    double gain = 0;
    Notes notes;
};

/// One note after another, `gap` seconds apart; the last rings for `ring` seconds.
Notes run(Timbre timbre, const std::vector<double>& pitches, double gap, double ring) {
    Notes notes;
    notes.reserve(pitches.size());
    for (const double pitch : pitches)
        notes.push_back({timbre, pitch, 3 * gap, gap * notes.size()});
    notes.back().seconds = ring;
    return notes;
}

/// Adds soft bells that ring together from `start`.
Notes with_chord(Notes notes, const std::vector<double>& pitches, double start) {
    for (const double pitch : pitches) notes.push_back({bell, pitch, 0.75, start, 0, 0.4});
    return notes;
}

Recipe recipe_for(Sound sound) {
    switch (sound) {
        case Sound::turn: return {0.16, {{wood, g4, 0.05}}};
        case Sound::eat: return {0.5, {{pure, c4, 0.07, 0, 12}, {wood, c5, 0.2, 0.04}}};
        case Sound::bonus: return {0.33, run(bell, {g5, c6, e6}, 0.055, 0.3)};
        case Sound::crash:
            return {0.45,
                    {{puff, c5, 0.18, 0, -18, 0.7},
                     {wood, g3, 0.25, 0, -12},
                     {wood, e4, 0.16, 0.14, -1, 0.4},
                     {wood, c4, 0.3, 0.27, -3, 0.4}}};
        case Sound::win:
            return {0.25,
                    with_chord(run(wood, {c5, e5, g5, c6, g5, c6}, 0.1, 0.5), {c5, g5, e6}, 0.5)};
        case Sound::best: return {0.3, run(bell, {e5, g5, c6, e6, g6}, 0.07, 0.5)};
        case Sound::menu_move: return {0.16, {{wood, e5, 0.06}}};
        case Sound::menu_choose: return {0.24, run(wood, {e5, a5}, 0.05, 0.15)};
        case Sound::bounce: return {0.38, {{wood, e4, 0.11, 0, 3}}};
        case Sound::brick: return {0.36, {{wood, g5, 0.16}, {puff, c6, 0.04, 0, 0, 0.3}}};
        case Sound::shot: return {0.18, {{pure, g5, 0.08, 0, -16}}};
        case Sound::blast: return {0.3, {{puff, g5, 0.35, 0, -30}, {pure, c3, 0.22, 0, -7}}};
        case Sound::key: return {0.26, run(bell, {g6, d6, g6, c7}, 0.04, 0.3)};
        case Sound::poison:
            return {0.36,
                    {{steel, f4, 0.16, 0, -1},
                     {steel, d4, 0.16, 0.11, -2},
                     {steel, a3, 0.35, 0.22, -4},
                     {puff, g4, 0.25, 0, -12, 0.4}}};
        case Sound::wall_rise:
            return {0.3,
                    {{puff, g3, 0.3, 0, 12}, {bass, c3, 0.25, 0, 7, 0.7}, {wood, g3, 0.15, 0.2}}};
        case Sound::warp:
            return {0.36,
                    {{pure, g5, 0.14, 0, -19},
                     {glass, c4, 0.2, 0.08, 24},
                     {bell, g6, 0.25, 0.24, 0, 0.4}}};
        case Sound::swap: return {0.3, {{kalimba, c5, 0.12, 0, 7}, {kalimba, g5, 0.18, 0.11, -7}}};
        case Sound::hop: return {0.16, {{pure, g4, 0.08, 0, 9}}};
        case Sound::gem: return {0.25, run(bell, {c6, e6, g6, d6, g6, c7}, 0.045, 0.5)};
        case Sound::burrow_open:
            return {0.24, with_chord(run(harp, {c4, g4, c5, d5, g5}, 0.08, 0.6), {c6, e6}, 0.4)};
        case Sound::star: return {0.27, {{bell, c6, 0.6}, {wood, c5, 0.2, 0, 0, 0.6}}};
        case Sound::countdown: return {0.33, {{kalimba, g4, 0.25}}};
        case Sound::go: return {0.2, with_chord({{kalimba, c5, 0.5}}, {g5, c6, e6}, 0)};
        case Sound::medal:
            return {0.22,
                    with_chord(run(steel, {g4, g4, c5, e5, g5}, 0.11, 0.7), {c6, e6, g6}, 0.44)};
    }
    return {};
}

}  // namespace

std::vector<Note> notes_of(const base::Cue& cue) {
    Recipe recipe = recipe_for(cue.sound);
    for (Note& note : recipe.notes) {
        note.pitch += std::clamp(cue.semitones, -36, 36);
        note.gain *= recipe.gain;
        note.pan = cue.pan;
    }
    return recipe.notes;
}

}  // namespace snake3d::audio
