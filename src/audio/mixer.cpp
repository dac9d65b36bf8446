#include "snake3d/audio/mixer.hpp"

#include <algorithm>
#include <cmath>

#include "snake3d/audio/effects.hpp"
#include "snake3d/audio/score.hpp"

namespace snake3d::audio {
namespace {

constexpr float music_level = 0.085F;  // Well under the effects.
constexpr float fade_per_sample = 1 / (0.2F * sample_rate);

/// Squared, so that the steps sound even.
float gain_of(int percent) {
    return percent * percent / 10'000.0F;
}

/// Leaves all but a pile-up of effects alone, and rounds that off short of 1.
float soft_clip(float sample) {
    constexpr float knee = 0.6F;
    constexpr float room = 0.39F;
    const float excess = std::abs(sample) - knee;
    return excess <= 0 ? sample : std::copysign(knee + room * std::tanh(excess / room), sample);
}

}  // namespace

void Mixer::play(const base::Cue& cue) {
    for (Note note : notes_of(cue)) {
        note.gain *= gain_of(mix_.volume);
        effects_.play(note);
    }
}

void Mixer::render_music(std::span<Stereo> out) {
    float wanted_gain = 0;
    if (mix_.music) {
        const float gain = gain_of(mix_.volume) * gain_of(mix_.music_volume);
        // Another tune waits for this one to fade out, and then starts at full strength.
        if (mix_.music->tune != music_.tune && music_gain_ == 0) {
            music_ = *mix_.music;
            sequencer_ = Sequencer(score_named(music_.tune));
            reverb_ = {};
            music_gain_ = gain;
        }
        if (mix_.music->tune == music_.tune) {
            music_.voices = mix_.music->voices;
            wanted_gain = gain;
        }
    }
    if (wanted_gain == 0 && music_gain_ == 0) return;

    sequencer_.add_to(out, music_.voices);
    for (Stereo& sample : out) {
        music_gain_ =
            std::clamp(wanted_gain, music_gain_ - fade_per_sample, music_gain_ + fade_per_sample);
        const auto [left, right] = reverb_.apply(sample);
        sample = {music_level * music_gain_ * left, music_level * music_gain_ * right};
    }
}

void Mixer::render(std::span<Stereo> out) {
    std::ranges::fill(out, Stereo{});
    render_music(out);
    effects_.add_to(out);
    for (Stereo& sample : out) sample = {soft_clip(sample.left), soft_clip(sample.right)};
}

}  // namespace snake3d::audio
