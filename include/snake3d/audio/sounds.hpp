// The files in resources/sounds/: what make_sounds writes and the speaker reads.
#pragma once

#include <array>
#include <string>

#include "snake3d/base/cue.hpp"

namespace snake3d::audio {

/// Each is a WAV file of 16-bit mono samples, straight after the shortest header.
inline constexpr int sample_rate = 22050;
inline constexpr int wav_header_bytes = 44;

/// The sound's path in the repository, which is also its name as an asset.
inline std::string sound_file(base::Sound sound) {
    constexpr std::array names{"turn",      "eat",         "bonus",  "crash", "win",  "best",
                               "menu_move", "menu_choose", "bounce", "brick", "shot", "blast"};
    static_assert(names.size() == base::sound_count);
    return std::string("resources/sounds/") + names.at(static_cast<int>(sound)) + ".wav";
}

}  // namespace snake3d::audio
