// The speaker plays into SDL's disk driver, whose "device" is a file.
#include "snake3d/audio/speaker.hpp"

#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <functional>
#include <thread>
#include <utility>

#include "listening.hpp"
#include "support/temporary_folder.hpp"

namespace snake3d::audio {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using base::Sound;

/// The limit only ends a test that has failed.
bool eventually(const std::function<bool()>& condition) {
    for (int tries = 0; tries < 3000; ++tries) {
        if (condition()) return true;
        std::this_thread::sleep_for(20ms);
    }
    return false;
}

/// Whether the other threads come to sleep for half a second on end.
bool comes_to_rest() {
    long before = 0;
    int still = 0;
    return eventually([&] {
        rusage all{};
        rusage mine{};
        getrusage(RUSAGE_SELF, &all);
        getrusage(RUSAGE_THREAD, &mine);
        const long wakeups = all.ru_nvcsw - mine.ru_nvcsw;
        still = std::exchange(before, wakeups) == wakeups ? still + 1 : 0;
        return still == 25;
    });
}

class Speakers : public testing::Test {
protected:
    Speakers() {
        fs::create_directories(device.parent_path());
        setenv("SDL_AUDIODRIVER", "disk", 1);
        setenv("SDL_DISKAUDIOFILE", device.c_str(), 1);
    }

    /// The loudest sample since the device was last opened.
    float heard() const {
        std::ifstream file(device, std::ios::binary);
        Samples samples;
        for (Stereo next; file.read(reinterpret_cast<char*>(&next), sizeof next);) {
            samples.push_back(next);
        }
        return peak(samples);
    }

    /// Whether the loudest thing heard comes to be this cue.
    bool hears(const base::Cue& cue, int volume = 100) const {
        const float loudest = peak(render(cue, volume));
        return eventually([&] { return heard() == loudest; });
    }

    /// A failed open leaves no sign to wait for. If the first try comes only after this, the test
    /// still passes, but has not covered the second.
    void plug_in_later() const {
        std::this_thread::sleep_for(200ms);
        fs::create_directory(device.parent_path());
    }

    bool comes_to_be_heard(Speaker& speaker) const {
        return eventually([&] {
            speaker.play({Sound::eat});
            return heard() > 0;
        });
    }

    const test::TemporaryFolder root;
    const fs::path device = root / "card/out.wav";
};

TEST_F(Speakers, ACueReachesTheDeviceAsTheMixerMadeIt) {
    Speaker speaker;
    speaker.set_volume(60);
    speaker.play({Sound::bounce, -40, 3});
    EXPECT_TRUE(hears({Sound::bounce, -40, 3}, 60));
}

TEST_F(Speakers, WhileMutedNoDeviceIsOpenedAndCuesAreForgotten) {
    Speaker speaker;
    speaker.play({Sound::crash});
    speaker.set_music(base::Music{"meadow"});
    ASSERT_TRUE(comes_to_rest());
    EXPECT_FALSE(fs::exists(device));
    speaker.set_music_volume(0);
    speaker.set_volume(100);
    speaker.play({Sound::turn});
    EXPECT_TRUE(hears({Sound::turn}));
}

TEST_F(Speakers, NoThreadWakesOnceTheMusicStopsAndTheNextCueIsHeard) {
    Speaker speaker;
    speaker.set_volume(100);
    speaker.set_music(base::Music{"meadow"});
    ASSERT_TRUE(eventually([&] { return heard() > 0.01; }));
    speaker.set_music(std::nullopt);
    ASSERT_TRUE(comes_to_rest());
    speaker.play({Sound::crash});
    EXPECT_TRUE(hears({Sound::crash}));
}

TEST_F(Speakers, MusicFindsALaterDeviceByItself) {
    fs::remove(device.parent_path());
    Speaker speaker;
    speaker.set_volume(100);
    speaker.set_music(base::Music{"snow"});
    plug_in_later();
    EXPECT_TRUE(eventually([&] { return heard() > 0.01; }));
}

TEST_F(Speakers, WithNoDeviceNothingIsPrintedAndALaterOneIsFound) {
    fs::remove(device.parent_path());
    testing::internal::CaptureStderr();
    Speaker speaker;
    speaker.set_volume(100);
    speaker.play({Sound::eat});
    plug_in_later();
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
            speaker.play({Sound::eat});
            std::this_thread::sleep_for(100ms);
            for (int i = 0; i < 1000; ++i) speaker.play({Sound::eat});
        }
        std::exit(0);
    };
    EXPECT_EXIT(play_and_quit(), testing::ExitedWithCode(0), "^$");
}

}  // namespace
}  // namespace snake3d::audio
