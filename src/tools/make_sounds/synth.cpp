#include "synth.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "snake3d/audio/sounds.hpp"
#include "snake3d/base/random.hpp"

namespace snake3d::make_sounds {
namespace {

using audio::sample_rate;

constexpr double attack_seconds = 0.004;

/// A quick rise, then a decay that is bent to reach zero when `progress` is 1.
double envelope(double seconds, double progress) {
    const double rise = std::sin(std::min(seconds / attack_seconds, 1.0) * std::numbers::pi / 2);
    return rise * rise * std::exp(-3.5 * progress) * (1 - progress * progress);
}

/// Overtones die sooner than the note, which is what makes it sound struck.
double tone(Timbre timbre, double phase, double progress) {
    const auto overtone = [&](double ratio, double decay) {
        return std::sin(ratio * phase) * std::exp(-decay * progress);
    };
    switch (timbre) {
        case Timbre::wood: return std::sin(phase) + 0.25 * overtone(4, 14);
        case Timbre::bell: return std::sin(phase) + 0.3 * overtone(2, 3) + 0.1 * overtone(3, 7);
        default: return std::sin(phase);
    }
}

void add(const Note& note, std::vector<double>& samples) {
    const int first = static_cast<int>(note.start * sample_rate);
    const int count = static_cast<int>(note.seconds * sample_rate);
    samples.resize(std::max<std::size_t>(samples.size(), first + count + 1));

    base::Random random(first);
    double phase = 0;
    double rough = 0;
    double muffled = 0;
    for (int i = 0; i < count; ++i) {
        const double progress = static_cast<double>(i) / count;
        const double hertz = 440 * std::exp2((note.pitch + note.glide * progress - 69) / 12);
        const double step = 2 * std::numbers::pi * hertz / sample_rate;
        phase += step;

        // Two low-pass filters in a row.
        const double openness = 1 - std::exp(-step);
        rough += openness * (random.below(2001) / 1000.0 - 1 - rough);
        muffled += openness * (rough - muffled);

        const double wave =
            note.timbre == Timbre::puff ? 4 * muffled : tone(note.timbre, phase, progress);
        samples[first + i] += note.gain * wave * envelope(progress * note.seconds, progress);
    }
}

}  // namespace

std::vector<double> render(const Recipe& recipe) {
    std::vector<double> samples;
    for (const Note& note : recipe.notes) add(note, samples);
    const auto [lowest, highest] = std::ranges::minmax(samples);
    for (double& sample : samples) sample *= recipe.peak / std::max(-lowest, highest);
    return samples;
}

}  // namespace snake3d::make_sounds
