#include "snake3d/audio/mixer.hpp"

#include <gtest/gtest.h>

#include "listening.hpp"
#include "snake3d/audio/effects.hpp"

namespace snake3d::audio {
namespace {

using base::Music;
using base::Sound;

Mix playing(const char* tune, int voices = base::max_voices) {
    return {.volume = 100, .music = Music{tune, voices}};
}

Mixer mixer_of(const Mix& mix) {
    Mixer mixer;
    mixer.set(mix);
    return mixer;
}

Samples opening(const Mix& mix, double seconds = 1) {
    Mixer mixer = mixer_of(mix);
    return render(mixer, seconds);
}

float largest_difference(Clip a, Clip b) {
    Samples difference;
    for (std::size_t i = 0; i < a.size(); ++i) {
        difference.push_back({a[i].left - b[i].left, a[i].right - b[i].right});
    }
    return peak(difference);
}

TEST(Synth, EveryPitchedTimbreIsInTuneToTenCents) {
    for (const char* name :
         {"pure", "wood", "bell", "kalimba", "steel", "harp", "lute", "glass", "bass"}) {
        Samples samples(sample_rate / 4);
        Tone({timbre_named(name).value_or(Timbre::puff), 81, 0.25}).add_to(samples);
        for (const double other : {80.8, 81.2, 69.0, 93.0}) {
            EXPECT_GT(strength_of(81, samples), strength_of(other, samples)) << name;
        }
    }
}

TEST(Effects, StartAndEndWithoutAClickAndLeaveHeadroom) {
    for (int i = 0; i < base::sound_count; ++i) {
        SCOPED_TRACE(i);
        const Samples samples = render({static_cast<Sound>(i)});
        ASSERT_GT(samples.size(), 1000);
        EXPECT_LT(peak(Clip(samples).first(5)), 0.002);
        EXPECT_LT(peak(Clip(samples).last(5)), 0.002);
        EXPECT_GT(peak(samples), 0.06);
        EXPECT_LT(peak(samples), 0.5);
    }
}

TEST(Effects, StartTheirNotesInCMajor) {
    for (int i = 0; i < base::sound_count; ++i) {
        for (const Note& note : notes_of({static_cast<Sound>(i)})) {
            EXPECT_NE("C D EF G A B"[std::lround(note.pitch) % 12], ' ') << i;
        }
    }
}

TEST(Effects, ThoseHeardAllTheTimeAreQuiet) {
    for (const Sound sound : {Sound::turn, Sound::shot, Sound::menu_move, Sound::hop}) {
        EXPECT_LT(peak(render({sound})), peak(render({Sound::eat})) / 3);
    }
}

TEST(Mixer, ACueIsHeardOnTheSideWhereItHappened) {
    const auto balance = [](int pan) {
        const Samples samples = render({Sound::bounce, pan});
        return peak(samples, &Stereo::right) / peak(samples, &Stereo::left);
    };
    EXPECT_NEAR(balance(-100), 1 / 3.0, 0.05);
    EXPECT_NEAR(balance(0), 1, 0.001);
    EXPECT_NEAR(balance(100), 3, 0.5);
    EXPECT_EQ(balance(5000), balance(100));
}

TEST(Mixer, ACueIsTransposed) {
    const Samples fifth_up = render({Sound::countdown, 0, 7});
    EXPECT_GT(strength_of(74, fifth_up), 10 * strength_of(67, fifth_up));
}

TEST(Mixer, HalfAVolumeIsAQuarterOfTheGain) {
    EXPECT_NEAR(peak(render({Sound::eat}, 50)), peak(render({Sound::eat})) / 4, 1e-4);
    const float full = peak(opening(playing("meadow")));
    EXPECT_NEAR(peak(opening({100, 50, Music{"meadow", 4}})), full / 4, 1e-4);
    EXPECT_NEAR(peak(opening({50, 50, Music{"meadow", 4}})), full / 16, 1e-4);
}

TEST(Mixer, APileOfCuesDoesNotClip) {
    Mixer mixer = mixer_of(playing("coast"));
    for (int i = 0; i < 500; ++i) mixer.play({Sound::eat, 0, i % 2 * 100});
    const float loudest = peak(render(mixer, 0.2));
    EXPECT_GT(loudest, 0.9);
    EXPECT_LT(loudest, 1);
}

TEST(Mixer, MusicTurnedDownLeavesTheEffectsAndThenSilence) {
    Mixer mixer = mixer_of({100, 0, Music{"meadow"}});
    EXPECT_TRUE(mixer.is_silent());
    mixer.play({Sound::eat});
    EXPECT_EQ(peak(render(mixer, 0.5)), peak(render({Sound::eat})));
    EXPECT_TRUE(mixer.is_silent());
}

TEST(Mixer, AnUnknownTuneIsSilent) {
    EXPECT_LT(peak(opening(playing("../icon"))), 1e-6);
}

TEST(Mixer, TheSizeOfTheBufferChangesNothing) {
    Mixer mixer = mixer_of(playing("coast"));
    EXPECT_LT(largest_difference(render(mixer, 1, 333), opening(playing("coast"))), 1e-6);
}

TEST(Mixer, EachVoiceAddsToTheMusic) {
    for (int voices = 2; voices <= base::max_voices; ++voices) {
        EXPECT_GT(largest_difference(opening(playing("meadow", voices)),
                                     opening(playing("meadow", voices - 1))),
                  0.005);
    }
}

TEST(Mixer, MusicFadesOutInAPauseAndGoesOnFromThere) {
    constexpr std::size_t buffer = 480;
    Mixer mixer = mixer_of(playing("night"));
    Samples heard = render(mixer, 0.5, buffer);
    mixer.set({.volume = 100});
    while (!mixer.is_silent()) {
        heard.resize(heard.size() + buffer);
        mixer.render(std::span(heard).last(buffer));
    }
    const std::size_t paused_at = heard.size();
    EXPECT_LT(paused_at, 0.75 * sample_rate);
    EXPECT_EQ(peak(render(mixer, 2)), 0);

    mixer.set(playing("night"));
    const Samples resumed = render(mixer, 0.5);
    heard.insert(heard.end(), resumed.begin(), resumed.end());
    EXPECT_LT(sharpest_click(heard), faintest_click);
    const std::size_t faded_in = paused_at + sample_rate / 4;
    const Samples unbroken = opening(playing("night"), 1.5);
    EXPECT_LT(largest_difference(Clip(heard).subspan(faded_in), Clip(unbroken).subspan(faded_in)),
              1e-6);
}

TEST(Mixer, AnotherTuneStartsFromItsTopAfterAFade) {
    Mixer mixer = mixer_of(playing("night"));
    Samples heard = render(mixer, 0.5);
    mixer.set(playing("autumn"));
    const Samples next = render(mixer, 1, sample_rate / 4);
    heard.insert(heard.end(), next.begin(), next.end());
    EXPECT_LT(sharpest_click(heard), faintest_click);
    EXPECT_LT(largest_difference(Clip(next).subspan(sample_rate / 4), opening(playing("autumn"))),
              1e-6);
}

}  // namespace
}  // namespace snake3d::audio
