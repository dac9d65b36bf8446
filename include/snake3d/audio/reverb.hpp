// The echo of a small hall, which keeps the music from sounding dry.
#pragma once

#include <array>
#include <vector>

#include "snake3d/audio/synth.hpp"

namespace snake3d::audio {

/// A feedback delay network of four lines.
class Reverb {
public:
    Reverb();

    /// The next sample, with the echoes of earlier ones added.
    Stereo apply(Stereo dry);

private:
    struct DelayLine {
        std::vector<float> samples;
        std::size_t at = 0;
        float muffled = 0;  ///< What last came out, through a low-pass filter.
    };

    std::array<DelayLine, 4> lines_;
};

}  // namespace snake3d::audio
