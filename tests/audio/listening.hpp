// Ways to judge samples without ears.
#pragma once

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <span>
#include <vector>

#include "snake3d/audio/mixer.hpp"

namespace snake3d::audio {

using Samples = std::vector<Stereo>;
using Clip = std::span<const Stereo>;

/// The mixer's next samples, taken a buffer at a time as a device would.
inline Samples render(Mixer& mixer, double seconds, std::size_t buffer = 1024) {
    Samples samples(static_cast<std::size_t>(seconds * sample_rate));
    for (std::size_t at = 0; at < samples.size(); at += buffer) {
        mixer.render(std::span(samples).subspan(at, std::min(buffer, samples.size() - at)));
    }
    return samples;
}

/// The whole of one cue.
inline Samples render(const base::Cue& cue, int volume = 100) {
    Mixer mixer;
    mixer.set({.volume = volume});
    mixer.play(cue);
    Samples samples;
    while (!mixer.is_silent()) mixer.render({&samples.emplace_back(), 1});
    return samples;
}

inline float peak(Clip clip, float Stereo::*channel) {
    float loudest = 0;
    for (const Stereo& sample : clip) loudest = std::max(loudest, std::abs(sample.*channel));
    return loudest;
}

inline float peak(Clip clip) {
    return std::max(peak(clip, &Stereo::left), peak(clip, &Stereo::right));
}

/// The largest fourth difference. Soft tones have next to none, and a jump gives three times its
/// height.
inline float sharpest_click(Clip clip) {
    float sharpest = 0;
    for (std::size_t i = 4; i < clip.size(); ++i) {
        const Stereo* const s = &clip[i - 4];
        const float difference =
            s[0].left - 4 * s[1].left + 6 * s[2].left - 4 * s[3].left + s[4].left;
        sharpest = std::max(sharpest, std::abs(difference));
    }
    return sharpest;
}

/// A jump 57 dB below full scale. The music's highest overtones come to a little less.
inline constexpr float faintest_click = 0.004F;

/// How strongly a MIDI pitch sounds: one term of the Fourier transform.
inline double strength_of(double pitch, Clip clip) {
    const double step = 2 * std::numbers::pi * 440 * std::exp2((pitch - 69) / 12) / sample_rate;
    std::complex<double> sum;
    for (std::size_t i = 0; i < clip.size(); ++i)
        sum += std::polar(1.0, step * i) * double{clip[i].left};
    return std::abs(sum);
}

}  // namespace snake3d::audio
