#include "snake3d/audio/score.hpp"

#include <gmock/gmock.h>

#include <stdexcept>
#include <string>

#include "listening.hpp"
#include "snake3d/assets/assets.hpp"
#include "snake3d/base/random.hpp"

namespace snake3d::audio {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

/// A step lasts a second.
const std::string heading = "tempo 60\nmeter 4 1\nvoice v harp E3 100 0\n";

/// The start, pitch and length of each note, in whole seconds.
std::vector<std::tuple<int, int, int>> notes_in(const std::string& text) {
    std::vector<std::tuple<int, int, int>> notes;
    for (const auto& [voice, note] : read_score(heading + text).notes) {
        notes.emplace_back(note.start, note.pitch, note.seconds);
    }
    return notes;
}

TEST(Score, NotesAreHeldAcrossBarsUntilARest) {
    EXPECT_THAT(notes_in("form a\nsection a # Remark.\r\nchords C C\nv C4 . A4 - | - . - B5\r\n"),
                ElementsAre(FieldsAre(0, 60, 1), FieldsAre(2, 69, 3), FieldsAre(7, 83, 1)));
}

TEST(Score, APatternRepeatsAndFollowsTheChordsUpFromItsLowestNote) {
    EXPECT_THAT(notes_in("form a\nsection a\nchords C Am\nv r f 14 -"),
                ElementsAre(FieldsAre(0, 60, 1), FieldsAre(1, 55, 1), FieldsAre(2, 52, 2),
                            FieldsAre(2, 64, 2), FieldsAre(4, 57, 1), FieldsAre(5, 52, 1),
                            FieldsAre(6, 52, 2), FieldsAre(6, 64, 2)));
}

TEST(Score, SectionsPlayAsTheFormSaysWithTheirOwnPatternOrTheDefault) {
    const std::string text =
        "form b a b\nv r - - -\nsection a\nchords G\nv D4 . . .\nsection b\nchords F";
    EXPECT_THAT(notes_in(text),
                ElementsAre(FieldsAre(0, 53, 4), FieldsAre(4, 62, 1), FieldsAre(8, 53, 4)));
    EXPECT_EQ(read_score(heading + text).seconds, 12);
}

TEST(Score, AFaultIsNamed) {
    const std::pair<std::string, std::string> faults[] = {
        {"v C4 - - | - - - -", "line 4: expected 4 steps in a bar, not '3'"},
        {"v C4 - - H4", "line 4: expected a note such as C4, not 'H4'"},
        {"section a\nchords D", "line 5: expected C, Dm, Em, F, G or Am, not 'D'"},
        {"tempo 9000", "a number from 30 to 240"},
        {"voice w tuba C4 50 0", "a timbre, not 'tuba'"},
        {"w C4 - - -", "a keyword with its values, or a voice"},
        {"form a", "a section with chords, not 'a'"},
        {std::string(9000, ' '), "at most 8192 bytes"}};
    for (const auto& fault : faults) {
        EXPECT_THAT([&] { notes_in(fault.first); },
                    ThrowsMessage<std::runtime_error>(HasSubstr(fault.second)));
    }
}

class Tune : public testing::TestWithParam<const char*> {
protected:
    const Score score = score_named(GetParam());
};

INSTANTIATE_TEST_SUITE_P(Lands, Tune,
                         testing::Values("meadow", "coast", "desert", "autumn", "snow", "night"),
                         [](const auto& test) { return test.param; });

TEST_P(Tune, LastsAMinuteAndHasEveryVoiceInKey) {
    EXPECT_GE(score.seconds, 60);
    std::array<int, base::max_voices> counts{};
    for (const auto& [voice, note] : score.notes) {
        ++counts.at(voice);
        EXPECT_THAT(std::fmod(note.pitch, 12), testing::AnyOf(0, 2, 4, 5, 7, 9, 11));
    }
    EXPECT_THAT(counts, testing::Each(testing::Ge(24)));
}

TEST_P(Tune, NeverStrikesOrHoldsASemitoneOrAMinorNinth) {
    for (auto a = score.notes.begin(); a != score.notes.end(); ++a) {
        const double end = a->note.start + a->note.seconds;
        for (auto b = a + 1; b != score.notes.end() && b->note.start < end; ++b) {
            const double interval = std::abs(a->note.pitch - b->note.pitch);
            const double overlap = std::min(end - b->note.start, b->note.seconds);
            const bool is_passing = b->note.start - a->note.start > 0.1 && overlap < 0.45;
            EXPECT_TRUE(is_passing || (interval != 1 && interval != 13))
                << "voices " << a->voice << " and " << b->voice << " at " << b->note.start << " s";
        }
    }
}

TEST_P(Tune, StaysUnderTheEffectsWithNoClickEvenAtTheLoop) {
    Mixer mixer;
    mixer.set({.volume = 100, .music = base::Music{GetParam(), base::max_voices}});
    const Samples samples = render(mixer, score.seconds + 2);
    EXPECT_LT(peak(samples), 0.6 * peak(render({base::Sound::eat})));
    EXPECT_LT(sharpest_click(samples), faintest_click);

    // The second pass opens like the first, once the last bar has died away.
    const auto second = [&](double start) {
        return Clip(samples).subspan(std::lround(start * sample_rate), sample_rate * 3 / 4);
    };
    EXPECT_GT(peak(second(1.2)), 0.02);
    EXPECT_NEAR(peak(second(score.seconds + 1.2)), peak(second(1.2)), 0.002);
}

TEST_P(Tune, ADamagedCopyIsRefusedOrPlays) {
    const std::string whole(assets::get(std::string("resources/music/") + GetParam() + ".txt"));
    base::Random random(whole.size());
    int refused = 0;
    constexpr int copies = 100;
    for (int i = 0; i < copies; ++i) {
        std::string text = whole;
        text[random.below(std::ssize(text))] = text[random.below(std::ssize(text))];
        text.erase(random.below(std::ssize(text)), random.below(2) * random.below(40));
        try {
            Samples samples(2000);
            Sequencer(read_score(text)).add_to(samples, base::max_voices);
            EXPECT_LT(peak(samples), 10);
        } catch (const std::runtime_error&) {
            ++refused;
        }
    }
    EXPECT_GT(refused, 0);
    EXPECT_LT(refused, copies);
}

}  // namespace
}  // namespace snake3d::audio
