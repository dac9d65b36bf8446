// What each sound effect is made of.
#pragma once

#include <vector>

#include "snake3d/audio/synth.hpp"
#include "snake3d/base/cue.hpp"

namespace snake3d::audio {

/// The notes of the cue's sound, transposed and panned as it asks.
std::vector<Note> notes_of(const base::Cue& cue);

}  // namespace snake3d::audio
