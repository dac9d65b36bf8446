// The echo of a small hall, which keeps the music from sounding dry.
#pragma once

#include <array>
#include <vector>

#include "snake3d/audio/synth.hpp"

namespace snake3d::audio {

/// A feedback delay network of four lines.
class Reverb {
public:
    Reverb() {
        for (std::size_t i = 0; i < lines_.size(); ++i) lines_[i].samples.resize(delays[i]);
    }

    /// The next sample, with the echoes of earlier ones added.
    Stereo apply(Stereo dry) {
        float sum = 0;
        for (DelayLine& line : lines_) {
            line.muffled += openness * (line.samples[line.at] - line.muffled);
            sum += line.muffled;
        }
        const float input = (dry.left + dry.right) / 2 + floor_level;
        for (DelayLine& line : lines_) {
            // A Householder reflection spreads each line over the others, and keeps their energy.
            line.samples[line.at] = input + feedback * (line.muffled - sum / 2);
            if (++line.at == line.samples.size()) line.at = 0;
        }
        return {dry.left + wetness * (lines_[0].muffled - lines_[2].muffled),
                dry.right + wetness * (lines_[1].muffled - lines_[3].muffled)};
    }

private:
    /// Primes, so that echoes seldom coincide.
    static constexpr std::array delays{1787, 2309, 2903, 3571};
    static constexpr float feedback = 0.75F;  ///< Down 60 dB in about 1.3 seconds.
    static constexpr float openness = 0.4F;
    static constexpr float wetness = 0.11F;
    /// Keeps a dying echo out of the slow subnormal numbers.
    static constexpr float floor_level = 1e-12F;

    struct DelayLine {
        std::vector<float> samples;
        std::size_t at = 0;
        float muffled = 0;  ///< What last came out, through a low-pass filter.
    };

    std::array<DelayLine, 4> lines_;
};

}  // namespace snake3d::audio
