// A tiny synthesiser: struck notes and puffs of noise, added together.
#pragma once

#include <cstdint>
#include <vector>

#include "snake3d/base/cue.hpp"

namespace snake3d::make_sounds {

enum class Timbre : std::uint8_t {
    pure,  ///< A sine, as of a bubble.
    wood,  ///< A marimba's bar.
    bell,  ///< A toy glockenspiel.
    puff,  ///< Noise, muffled above the note's pitch.
};

struct Note {
    Timbre timbre{};
    double pitch = 0;    ///< As in MIDI: 60 is middle C.
    double seconds = 0;  ///< Until it has died away.
    double start = 0;
    double glide = 0;  ///< Semitones that it slides by as it sounds.
    double gain = 1;
};

struct Recipe {
    double peak = 0;  ///< The loudest sample, of 1 at most.
    std::vector<Note> notes;
};

Recipe recipe_for(base::Sound sound);

/// Samples that start and end at zero, so that there is no click.
std::vector<double> render(const Recipe& recipe);

}  // namespace snake3d::make_sounds
