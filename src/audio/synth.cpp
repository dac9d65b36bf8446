#include "snake3d/audio/synth.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace snake3d::audio {
namespace {

using std::numbers::pi;

constexpr std::size_t max_tones = 96;
constexpr int samples_per_glide_step = 16;
constexpr double highest_hertz = 16'000;  // A partial far above this would alias.
constexpr double widest_pan = 0.6;        // Nothing is heard in one ear only.

struct Overtone {
    double ratio = 0;  ///< To the note's own frequency.
    float gain = 0;
    double decay = 0;  ///< It falls by a factor of e this many times during the note.
};

/// Overtones die sooner than the note, which is what makes it sound struck.
struct Instrument {
    std::string_view name;
    double attack_seconds = 0;
    std::array<Overtone, 4> overtones;
};

/// In the order of `Timbre`.
constexpr std::array<Instrument, 10> instruments{{
    {"pure", 0.004, {{{1, 1, 3.5}}}},
    {"wood", 0.004, {{{1, 1, 3.5}, {4, 0.25F, 17}}}},
    {"bell", 0.004, {{{1, 1, 3.5}, {2, 0.3F, 6.5}, {3, 0.1F, 10}}}},
    {"puff", 0.004, {{{0, 1, 3.5}}}},
    {"kalimba", 0.004, {{{1, 1, 3.2}, {2, 0.12F, 6}, {3, 0.08F, 12}, {6, 0.1F, 30}}}},
    {"steel", 0.009, {{{1, 0.8F, 3.5}, {2.003, 0.5F, 3.5}, {3, 0.16F, 6}, {4, 0.07F, 9}}}},
    {"harp", 0.005, {{{1, 0.9F, 3}, {2, 0.35F, 5}, {3, 0.14F, 8}, {4, 0.07F, 12}}}},
    {"lute", 0.003, {{{1, 0.7F, 3}, {2, 0.45F, 4}, {3, 0.35F, 5.5}, {4, 0.25F, 8}}}},
    {"glass", 0.03, {{{1, 0.7F, 2.2}, {1.004, 0.25F, 2}, {2, 0.15F, 3.5}, {4, 0.05F, 7}}}},
    {"bass", 0.008, {{{1, 0.9F, 2.5}, {2, 0.5F, 3.5}, {3, 0.2F, 5}, {4, 0.08F, 8}}}},
}};

const Instrument& instrument_of(Timbre timbre) {
    return instruments.at(static_cast<std::size_t>(timbre));
}

/// Equal-power panning.
Stereo gain_of(const Note& note) {
    const double angle = pi / 4 * (1 + widest_pan * std::clamp(note.pan, -100, 100) / 100);
    return {static_cast<float>(note.gain * std::cos(angle)),
            static_cast<float>(note.gain * std::sin(angle))};
}

}  // namespace

std::optional<Timbre> timbre_named(std::string_view name) {
    const auto found = std::ranges::find(instruments, name, &Instrument::name);
    if (found == instruments.end()) return std::nullopt;
    return static_cast<Timbre>(found - instruments.begin());
}

Tone::Tone(const Note& note)
    : note_(note),
      age_(-static_cast<int>(std::lround(note.start * sample_rate))),
      length_(static_cast<int>(note.seconds * sample_rate)),
      attack_(instrument_of(note.timbre).attack_seconds * sample_rate),
      gain_(gain_of(note)) {
    for (std::size_t i = 0; i < partials_.size(); ++i) {
        partials_[i].x = instrument_of(note.timbre).overtones[i].gain;
    }
}

void Tone::tune() {
    const double pitch = note_.pitch + note_.glide * age_ / length_;
    const double hertz = 440 * std::exp2((pitch - 69) / 12);
    const double step = 2 * pi * hertz / sample_rate;
    openness_ = 1 - std::exp(-step);
    for (std::size_t i = 0; i < partials_.size(); ++i) {
        const Overtone& overtone = instrument_of(note_.timbre).overtones[i];
        const bool audible = overtone.ratio * hertz < highest_hertz;
        const double shrink = audible ? std::exp(-overtone.decay / length_) : 0;
        partials_[i].cos = shrink * std::cos(overtone.ratio * step);
        partials_[i].sin = shrink * std::sin(overtone.ratio * step);
    }
}

float Tone::next_sine_sum() {
    float sum = 0;
    for (auto& [x, y, cos, sin] : partials_) {
        const float turned_x = x * cos - y * sin;
        y = x * sin + y * cos;
        x = turned_x;
        sum += y;
    }
    return sum;
}

float Tone::next_noise() {
    const float white = noise_() % 2001 / 1000.0F - 1;
    rough_ += openness_ * (white - rough_);
    muffled_ += openness_ * (rough_ - muffled_);
    Partial& loudness = partials_.front();  // At ratio 0 it only shrinks.
    loudness.x *= loudness.cos;
    return 6 * muffled_ * loudness.x;
}

void Tone::add_to(std::span<Stereo> out) {
    const int wait = std::clamp(-age_, 0, static_cast<int>(out.size()));
    age_ += wait;
    for (Stereo& sample : out.subspan(wait)) {
        if (is_over()) return;
        if (age_ == 0 || (note_.glide != 0 && age_ % samples_per_glide_step == 0)) tune();

        // A smooth rise, and a bend that brings the decay to zero.
        const float rise = std::min(age_ / attack_, 1.0F);
        const float progress = static_cast<float>(age_) / length_;
        const float envelope = rise * rise * (3 - 2 * rise) * (1 - progress * progress);
        const float wave = note_.timbre == Timbre::puff ? next_noise() : next_sine_sum();
        sample.left += gain_.left * envelope * wave;
        sample.right += gain_.right * envelope * wave;
        ++age_;
    }
}

void Synth::play(const Note& note) {
    if (tones_.size() == max_tones) tones_.erase(tones_.begin());
    tones_.emplace_back(note);
}

void Synth::add_to(std::span<Stereo> out) {
    for (Tone& tone : tones_) tone.add_to(out);
    std::erase_if(tones_, [](const Tone& tone) { return tone.is_over(); });
}

}  // namespace snake3d::audio
