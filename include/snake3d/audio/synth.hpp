// A tiny additive synthesiser of struck and plucked notes. It plays both effects and music.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <random>
#include <span>
#include <string_view>
#include <vector>

namespace snake3d::audio {

inline constexpr int sample_rate = 48'000;

/// One sample of each channel, from -1 to 1.
struct Stereo {
    float left = 0;
    float right = 0;

    bool operator==(const Stereo&) const = default;
};

enum class Timbre : std::uint8_t {
    pure,     ///< A sine, as of a bubble.
    wood,     ///< A marimba's bar.
    bell,     ///< A toy glockenspiel.
    puff,     ///< Noise, muffled above the note's pitch.
    kalimba,  ///< A thumb piano.
    steel,    ///< A steel pan.
    harp,     ///< A soft string.
    lute,     ///< A bright string.
    glass,    ///< A slow shimmer.
    bass,     ///< With overtones enough to be heard from a laptop.
};

std::optional<Timbre> timbre_named(std::string_view name);

struct Note {
    Timbre timbre{};
    double pitch = 0;    ///< As in MIDI: 60 is middle C.
    double seconds = 0;  ///< Until it has died away.
    double start = 0;    ///< In seconds.
    double glide = 0;    ///< Semitones that it slides by as it sounds.
    double gain = 1;
    int pan = 0;  ///< From -100 at the left to 100 at the right.
};

/// A note as it sounds. It starts and ends at zero, so that there is no click.
class Tone {
public:
    explicit Tone(const Note& note);

    /// Adds its next samples to `out`.
    void add_to(std::span<Stereo> out);
    bool is_over() const { return age_ >= length_; }

private:
    /// A dying sine wave: a point that is turned and shrunk once a sample.
    struct Partial {
        float x = 0, y = 0;
        float cos = 0, sin = 0;
    };

    void tune();
    float next_sine_sum();
    float next_noise();

    Note note_;
    int age_;  ///< In samples, and negative until the note starts.
    int length_;
    float attack_;
    Stereo gain_;
    std::array<Partial, 4> partials_;

    std::minstd_rand noise_;
    float openness_ = 0;  ///< Of the two low-pass filters that muffle the noise.
    float rough_ = 0;
    float muffled_ = 0;
};

/// Adds up any number of notes.
class Synth {
public:
    /// The note's start counts from the next sample. Past 96 notes at once, the oldest gives way.
    void play(const Note& note);
    void add_to(std::span<Stereo> out);
    bool is_silent() const { return tones_.empty(); }

private:
    std::vector<Tone> tones_;
};

}  // namespace snake3d::audio
