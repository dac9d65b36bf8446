// Gamepads, played by SDL's virtual one.
#include "snake3d/platform/gamepads.hpp"

#include <SDL.h>
#include <dlfcn.h>
#include <gtest/gtest.h>

#include <array>
#include <atomic>
#include <deque>
#include <fstream>
#include <optional>

#include "snake3d/sdl/subsystem.hpp"
#include "support/temporary_folder.hpp"
#include "virtual_pad.hpp"

std::atomic<int> pad_refusals = 0;

/// Takes the place of SDL's own, to fail as a busy device does.
extern "C" SDL_GameController* SDL_GameControllerOpen(int joystick_index) {
    if (pad_refusals > 0) {
        --pad_refusals;
        SDL_SetError("Device or resource busy");
        return nullptr;
    }
    return reinterpret_cast<decltype(&SDL_GameControllerOpen)>(
        dlsym(RTLD_NEXT, "SDL_GameControllerOpen"))(joystick_index);
}

namespace snake3d::test {
namespace {

using namespace std::chrono_literals;
using base::PadButton;

class WithGamepads : public testing::Test {
protected:
    void start() {
        gamepads.emplace(mappings, [this] {
            ++wakes;
            wakes.notify_one();
        });
    }

    /// Sleeps as the game does, so an event that comes with no wake-up is never seen.
    template <class Event>
    Event next() {
        while (events.empty()) {
            wakes.wait(0);
            wakes = 0;
            for (const base::Event& event : gamepads->take_events()) events.push_back(event);
        }
        const base::Event event = events.front();
        events.pop_front();
        return std::get<Event>(event);
    }

    static auto only(PadButton button) {
        return decltype(base::PadState::buttons)().set(static_cast<int>(button));
    }

    const sdl::Subsystem subsystem{SDL_INIT_GAMECONTROLLER};
    const TemporaryFolder folder;
    const std::filesystem::path mappings = folder / "gamecontrollerdb.txt";
    std::atomic<int> wakes = 0;
    std::deque<base::Event> events;
    std::optional<platform::Gamepads> gamepads;
};

TEST_F(WithGamepads, APadIsSeenComingAndGoingWithNoOneAsking) {
    start();
    int last_id = -1;
    for (int i = 0; i < 2; ++i) {
        std::optional<VirtualPad> pad(std::in_place);
        const auto state = next<base::PadState>();
        EXPECT_EQ(state, base::PadState{.pad = state.pad});
        EXPECT_NE(std::exchange(last_id, state.pad), state.pad);
        pad.reset();
        EXPECT_EQ(next<base::PadRemoved>().pad, state.pad);
    }
}

TEST_F(WithGamepads, ButtonsAndSticksArriveUnderTheirOwnNames) {
    VirtualPad pad;
    start();
    next<base::PadState>();
    for (const auto& [theirs, ours] : {std::pair{SDL_CONTROLLER_BUTTON_A, PadButton::a},
                                       {SDL_CONTROLLER_BUTTON_Y, PadButton::y},
                                       {SDL_CONTROLLER_BUTTON_START, PadButton::start},
                                       {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, PadButton::left_bumper},
                                       {SDL_CONTROLLER_BUTTON_RIGHTSTICK, PadButton::right_thumb},
                                       {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, PadButton::right},
                                       {SDL_CONTROLLER_BUTTON_DPAD_DOWN, PadButton::down},
                                       {SDL_CONTROLLER_BUTTON_DPAD_LEFT, PadButton::left}}) {
        pad.set_button(theirs, true);
        EXPECT_EQ(next<base::PadState>().buttons, only(ours));
        pad.set_button(theirs, false);
        EXPECT_TRUE(next<base::PadState>().buttons.none());
    }
    pad.set_axis(SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
    EXPECT_EQ(next<base::PadState>().axes, (std::array<float, 4>{0, -1, 0, 0}));
    pad.set_axis(SDL_CONTROLLER_AXIS_RIGHTX, SDL_JOYSTICK_AXIS_MAX);
    EXPECT_EQ(next<base::PadState>().axes, (std::array<float, 4>{0, -1, 1, 0}));
}

TEST_F(WithGamepads, ATriggerStaysDownUntilItIsWellLetGo) {
    VirtualPad pad;
    start();
    next<base::PadState>();
    pad.set_axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    EXPECT_EQ(next<base::PadState>().buttons, only(PadButton::right_trigger));
    pad.set_axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);  // Half way.
    pad.set_axis(SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
    EXPECT_EQ(next<base::PadState>().buttons, only(PadButton::right_trigger));
    pad.set_axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    EXPECT_TRUE(next<base::PadState>().buttons.none());
}

TEST_F(WithGamepads, ARumbleShakesOnePadAndStopsByItself) {
    VirtualPad first;
    VirtualPad second;
    start();
    next<base::PadState>();
    gamepads->rumble({next<base::PadState>().pad, 1, 30ms});
    second.peak_rumble.wait(0);
    EXPECT_EQ(second.peak_rumble, 0xFFFF);
    second.rumble.wait(0xFFFF);
    EXPECT_EQ(second.rumble, 0);
    EXPECT_EQ(first.peak_rumble, 0);
}

TEST_F(WithGamepads, APadWithNoMappingIsNamedOnceAndAWheelIsLeftAlone) {
    const VirtualPad wheel("Wheel", SDL_JOYSTICK_TYPE_WHEEL);
    const VirtualPad odd("Odd pad", SDL_JOYSTICK_TYPE_UNKNOWN);
    start();
    EXPECT_EQ(next<base::PadUnusable>().name, "Odd pad");
    const VirtualPad known;
    EXPECT_TRUE(next<base::PadState>().buttons.none());
}

TEST_F(WithGamepads, AKnownPadThatWillNotOpenIsNamedOnceWithTheCauseAndTriedAgain) {
    const VirtualPad pad;
    pad_refusals = 2;
    start();
    EXPECT_EQ(next<base::PadUnusable>().cause, "Device or resource busy");
    EXPECT_TRUE(next<base::PadState>().buttons.none());
}

TEST_F(WithGamepads, SdlKnowsTheGameByName) {
    EXPECT_STREQ(SDL_GetHint(SDL_HINT_APP_NAME), "snake3d");
}

TEST_F(WithGamepads, ThePlayersMappingsAreReadAsPeopleSaveThem) {
    VirtualPad odd("Odd pad", SDL_JOYSTICK_TYPE_UNKNOWN);
    std::ofstream(mappings) << "\xEF\xBB\xBF" << odd.guid() << ",Odd pad,start:b2\r\n\r\n"
                            << "# " << odd.guid() << ",Odd pad,x:b2,\r\nnonsense\r\n"
                            << odd.guid() << ",Odd pad,y:b2,platform:Amiga,\r\n";
    start();
    next<base::PadState>();
    odd.set_button(2, true);
    EXPECT_EQ(next<base::PadState>().buttons, only(PadButton::start));
}

#ifdef __linux__
TEST_F(WithGamepads, TheDeviceWatchWakesForANewFileOrAnInterruptAndNothingElse) {
    platform::DeviceWatch watch(folder.path());
    EXPECT_FALSE(watch.wait(0s));
    std::ofstream(folder / "event7").close();
    EXPECT_TRUE(watch.wait(std::nullopt));
    permissions(folder / "event7", std::filesystem::perms::all);
    EXPECT_TRUE(watch.wait(std::nullopt));
    watch.interrupt();
    EXPECT_FALSE(watch.wait(std::nullopt));
}
#endif

}  // namespace
}  // namespace snake3d::test
