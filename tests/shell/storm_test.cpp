// Every kind of event, at random: nothing throws, and whatever is stored can be read again.
// With --gtest_shuffle and --gtest_repeat, each run is a new storm.
#include <cmath>

#include "player/player.hpp"

namespace snake3d::test {
namespace {

using base::Random;

template <class T>
T one_of(Random& random, std::initializer_list<T> choices) {
    return choices.begin()[random.below(static_cast<int>(choices.size()))];
}

base::KeyEvent any_key(Random& random, std::span<const base::Action> actions) {
    using base::Motion;
    const Key key = random.below(3) == 0
                        ? actions[random.below(std::ssize(actions))].default_key
                        : one_of(random, {Key::up, Key::down, Key::down, Key::left, Key::right,
                                          Key::enter, Key::escape, Key::space, Key::backspace,
                                          Key::tab, static_cast<Key>('1' + random.below(6))});
    return {key, one_of(random, {Motion::press, Motion::press, Motion::release, Motion::repeat})};
}

base::Event any_event(Random& random, const std::vector<std::filesystem::path>& files,
                      std::span<const base::Action> actions) {
    const auto up_to = [&](float most) { return most * (random.below(2001) - 1000) / 1000; };
    switch (random.below(40)) {
        case 0: {
            const auto size = one_of<base::Size>(
                random,
                {{0, 0}, {800, 0}, {1, 1}, {20, 900}, {800, 600}, {800, 600}, {3840, 2160}});
            return base::Resized{size, size};
        }
        case 1:
            return one_of<base::Event>(random,
                                       {base::FocusLost{}, base::FocusGained{}, base::Uncovered{}});
        case 2: return base::PadRemoved{random.below(3)};
        case 3: return base::WheelTurned{up_to(8)};
        case 4: return base::FileDropped{files[random.below(static_cast<int>(files.size()))]};
        case 5:
        case 6:
            return base::PadState{random.below(3),
                                  1U << random.below(base::pad_button_count),
                                  {up_to(1), up_to(1), up_to(1), up_to(1)}};
        case 7:
        case 8:
        case 9: return base::PointerMoved{400 + up_to(450), 300 + up_to(350)};
        case 10:
        case 11:
        case 12: return base::PointerButton{random.below(2) == 0};
        default: return any_key(random, actions);
    }
}

void expect_a_sane_picture(const scene::Frame& frame) {
    EXPECT_TRUE(std::isfinite(length(frame.camera.eye())));
    EXPECT_TRUE(std::ranges::all_of(frame.instances, [](const scene::Instance& instance) {
        return std::isfinite(length(instance.at) + length(instance.size) + length(instance.facing));
    }));
}

class Storm : public testing::TestWithParam<int> {};

TEST_P(Storm, NothingThrowsAndNothingStoredIsDamaged) {
    const int shuffled =
        GTEST_FLAG_GET(shuffle) ? testing::UnitTest::GetInstance()->random_seed() : 0;
    Random random(100 * shuffled + GetParam());
    Player player;
    const std::vector files{stored_replay("unfinished"),
                            player.home / "missing",
                            player.home,
                            std::filesystem::path(SNAKE3D_TESTS_DIR) / "fuzz/models/post.vox",
                            player.write("cut.vox", "VOX "),
                            player.write("data/levels/room", "1...\n.^.v\n..1.\n")};
    for (int launches = 0; launches < 10; ++launches) {
        player.launch(one_of<Launch>(
            random,
            {{},
             {.game = "breakout"},
             {.game = "tank"},
             {.mode = snake::Mode::cube, .size = {{3, 3}}},
             {.mode = snake::Mode::retro, .size = {{6, 6}}},
             {.size = {{4, 4}}, .speed = 30, .autopilot = true},
             {.size = {{6, 6}}, .players = 2, .rivals = 2},
             {.level = "arch", .rivals = 1, .more = {"--twist", "portals,twin,keys,poison"}},
             {.more = {"journey", std::to_string(1 + random.below(48))}},
             {.more = {"daily"}},
             {.replay = stored_replay("rivals")}}));
        for (int frame = 0; frame < 150 && !player.shell->screens.has_quit(); ++frame) {
            std::vector<base::Event> events(random.below(4));
            for (base::Event& event : events)
                event = any_event(random, files, player.shell->controls.actions);
            player.shell->update(events, one_of(random, {0ms, 16ms, 16ms, 200ms, 200ms, 1200ms}));
            if (player.shell->display.has_picture() && random.below(4) == 0) {
                expect_a_sane_picture(player.shell->frame());
            }
        }
        player.quit();
        for (const auto& file :
             std::filesystem::recursive_directory_iterator(player.home / "data")) {
            if (file.path().extension() != ".json" || file == player.folders.scores_file() ||
                file == player.folders.progress_file() ||
                file.path().parent_path() == player.folders.rounds())
                continue;
            const bool is_ranked = file.path().filename().string().starts_with("score-");
            EXPECT_FALSE(snake::load_replay(file).assisted && is_ranked) << file;
        }
    }
    EXPECT_EQ(player.log.str(), "");
}

INSTANTIATE_TEST_SUITE_P(Seeds, Storm, testing::Range(0, 6));

}  // namespace
}  // namespace snake3d::test
