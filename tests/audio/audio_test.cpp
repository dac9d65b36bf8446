// The speaker plays into OpenAL Soft's wave back end, whose "device" is a file.
#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <functional>
#include <sstream>
#include <thread>
#include <utility>

#include "snake3d/assets/assets.hpp"
#include "snake3d/audio/sounds.hpp"
#include "snake3d/audio/speaker.hpp"

namespace snake3d::audio {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using base::Sound;
using Samples = std::vector<std::int16_t>;

Samples samples_of(std::string_view bytes, std::size_t header_bytes) {
    Samples samples;
    for (std::size_t at = header_bytes; at + 2 <= bytes.size(); at += 2) {
        std::memcpy(&samples.emplace_back(), &bytes[at], 2);
    }
    return samples;
}

Samples samples_of(Sound sound) {
    return samples_of(assets::get(sound_file(sound)), wav_header_bytes);
}

int peak(const Samples& samples) {
    int loudest = 0;
    for (const int sample : samples) loudest = std::max(loudest, std::abs(sample));
    return loudest;
}

/// From the first audible sample to the last.
double audible_length(const Samples& samples) {
    const auto audible = [](int sample) { return std::abs(sample) > 50; };
    return std::find_if(samples.rbegin(), samples.rend(), audible).base() -
           std::ranges::find_if(samples, audible);
}

/// The limit only ends a test that has failed.
bool eventually(const std::function<bool()>& condition) {
    for (int tries = 0; tries < 3000; ++tries) {
        if (condition()) return true;
        std::this_thread::sleep_for(20ms);
    }
    return false;
}

class Speakers : public testing::Test {
protected:
    Speakers() {
        fs::create_directories(device.parent_path());
        std::ofstream(root / "alsoft.conf")
            << "channels=stereo\nsample-type=int16\ndither=false\n[wave]\nfile=" << device.string()
            << '\n';
        setenv("ALSOFT_CONF", (root / "alsoft.conf").c_str(), 1);
        setenv("ALSOFT_DRIVERS", "wave", 1);
    }
    ~Speakers() override { fs::remove_all(root); }

    Samples heard(int channel = 0) const {
        constexpr int recording_header_bytes = 68;
        std::ostringstream bytes;
        bytes << std::ifstream(device).rdbuf();
        const Samples both = samples_of(bytes.str(), recording_header_bytes);
        Samples one;
        for (std::size_t i = channel; i < both.size(); i += 2) one.push_back(both[i]);
        return one;
    }

    /// Whether there was a sound, and silence has followed it.
    bool heard_it_all() const {
        const Samples left = heard();
        return left.size() > 2000 && peak(left) > 0 && peak({left.end() - 2000, left.end()}) == 0;
    }

    /// The left and the right channel.
    std::array<Samples, 2> record(const base::Cue& cue, int volume = 100) const {
        fs::remove(device);
        Speaker speaker;
        speaker.set_volume(volume);
        speaker.play(cue);
        EXPECT_TRUE(eventually([&] { return heard_it_all(); }));
        return {heard(0), heard(1)};
    }

    bool comes_to_be_heard(Speaker& speaker) const {
        return eventually([&] {
            speaker.play({Sound::eat});
            return peak(heard()) > 0;
        });
    }

    // The same for every test in a process, because OpenAL reads its configuration once.
    const fs::path root = fs::temp_directory_path() / ("snake3d-audio-" + std::to_string(getpid()));
    const fs::path device = root / "card/out.wav";
};

TEST(Sounds, StartAndEndWithoutAClickAndNeverClip) {
    std::size_t bytes = 0;
    for (int i = 0; i < base::sound_count; ++i) {
        const Samples samples = samples_of(static_cast<Sound>(i));
        SCOPED_TRACE(sound_file(static_cast<Sound>(i)));
        EXPECT_LT(peak({samples.begin(), samples.begin() + 5}), 100);
        EXPECT_LT(peak({samples.end() - 5, samples.end()}), 100);
        EXPECT_GT(peak(samples), 3000);
        EXPECT_LT(peak(samples), 22'000);
        bytes += wav_header_bytes + 2 * samples.size();
    }
    EXPECT_LT(bytes, 250'000);
}

TEST(Sounds, ThoseHeardAllTheTimeAreQuiet) {
    for (const Sound sound : {Sound::turn, Sound::shot, Sound::menu_move}) {
        EXPECT_LT(peak(samples_of(sound)), peak(samples_of(Sound::eat)) / 3);
    }
}

TEST_F(Speakers, ACueIsHeardOnTheSideWhereItHappened) {
    const auto left = record({Sound::bounce, -100});
    const auto middle = record({Sound::bounce, 0});
    const auto right = record({Sound::bounce, 100});
    EXPECT_GT(peak(left[0]), 2 * peak(left[1]));
    EXPECT_NEAR(peak(middle[0]), peak(middle[1]), 10);
    EXPECT_GT(peak(right[1]), 2 * peak(right[0]));
}

TEST_F(Speakers, AnOctaveUpIsTwiceAsFastAndHalfTheVolumeAQuarterOfTheGain) {
    const Samples plain = record({Sound::bounce})[0];
    EXPECT_NEAR(audible_length(record({Sound::bounce, 0, 12})[0]) / audible_length(plain), 0.5,
                0.03);
    EXPECT_NEAR(peak(record({Sound::bounce}, 50)[0]), peak(plain) / 4.0, peak(plain) / 50.0);
}

TEST_F(Speakers, WhileMutedNoDeviceIsOpenedAndCuesAreForgotten) {
    Speaker speaker;
    speaker.play({Sound::crash});
    std::this_thread::sleep_for(100ms);
    EXPECT_FALSE(fs::exists(device));
    speaker.set_volume(100);
    speaker.play({Sound::turn});
    ASSERT_TRUE(eventually([&] { return heard_it_all(); }));
    EXPECT_LE(peak(heard()), peak(samples_of(Sound::turn)));
}

TEST_F(Speakers, NoThreadWakesWhileNothingPlaysAndTheNextCueIsHeard) {
    const auto wakeups_of_other_threads = [] {
        rusage all{};
        rusage mine{};
        getrusage(RUSAGE_SELF, &all);
        getrusage(RUSAGE_THREAD, &mine);
        return all.ru_nvcsw - mine.ru_nvcsw;
    };
    Speaker speaker;
    speaker.set_volume(100);
    speaker.play({Sound::turn});
    ASSERT_TRUE(eventually([&] { return heard_it_all(); }));
    long before = 0;
    int still = 0;
    ASSERT_TRUE(eventually([&] {
        const long now = wakeups_of_other_threads();
        still = std::exchange(before, now) == now ? still + 1 : 0;
        return still == 25;
    }));
    speaker.play({Sound::crash});
    EXPECT_TRUE(eventually([&] { return peak(heard()) > peak(samples_of(Sound::turn)); }));
}

TEST_F(Speakers, WithNoDeviceNothingIsPrintedAndALaterOneIsFound) {
    fs::remove(device.parent_path());
    testing::internal::CaptureStderr();
    Speaker speaker;
    speaker.set_volume(100);
    speaker.play({Sound::eat});
    std::this_thread::sleep_for(200ms);
    fs::create_directory(device.parent_path());
    EXPECT_TRUE(comes_to_be_heard(speaker));
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
}

TEST_F(Speakers, ADeviceThatVanishesIsOpenedAgain) {
    // The device is a pipe, and vanishes when its reader leaves.
    std::signal(SIGPIPE, SIG_IGN);
    ASSERT_EQ(mkfifo(device.c_str(), 0600), 0);
    const int reader = open(device.c_str(), O_RDONLY | O_NONBLOCK);
    Speaker speaker;
    speaker.set_volume(100);
    speaker.play({Sound::eat});
    char byte = 0;
    EXPECT_TRUE(eventually([&] { return read(reader, &byte, 1) == 1; }));
    fs::remove(device);
    close(reader);
    EXPECT_TRUE(comes_to_be_heard(speaker));
}

TEST_F(Speakers, ADeviceThatNeverOpensHoldsUpNeitherCuesNorQuitting) {
    // Opening a pipe that nobody reads blocks for ever.
    ASSERT_EQ(mkfifo(device.c_str(), 0600), 0);
    const auto play_and_quit = [&] {
        {
            Speaker speaker;
            speaker.set_volume(100);
            std::this_thread::sleep_for(100ms);
            for (int i = 0; i < 1000; ++i) speaker.play({Sound::eat});
        }
        std::exit(0);
    };
    EXPECT_EXIT(play_and_quit(), testing::ExitedWithCode(0), "^$");
}

}  // namespace
}  // namespace snake3d::audio
