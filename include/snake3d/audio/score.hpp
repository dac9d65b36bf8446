// The tunes in resources/music. docs/sound.md describes their format.
#pragma once

#include <string_view>
#include <vector>

#include "snake3d/audio/synth.hpp"

namespace snake3d::audio {

struct ScoreNote {
    int voice = 0;  ///< From 0, in the order in which the voices join in.
    Note note;      ///< Its length is as written, without the time that it rings on.
};

struct Score {
    double seconds = 0;            ///< Until it repeats.
    std::vector<ScoreNote> notes;  ///< By their starts.
};

/// Throws std::runtime_error, which names the line or the section at fault.
Score read_score(std::string_view text);

/// The built-in score of that name, or else one with no notes.
Score score_named(std::string_view name);

}  // namespace snake3d::audio
