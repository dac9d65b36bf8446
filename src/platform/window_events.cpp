// GLFW's callbacks and gamepads, turned into base::Events.
#include <GLFW/glfw3.h>

#include <utility>

#include "snake3d/base/text.hpp"
#include "snake3d/platform/window.hpp"

namespace snake3d::platform {
namespace {

using namespace std::chrono_literals;

static_assert(static_cast<int>(base::Key::escape) == GLFW_KEY_ESCAPE &&
              static_cast<int>(base::Key::end) == GLFW_KEY_END &&
              static_cast<int>(base::Key::last) == GLFW_KEY_LAST);
static_assert(static_cast<int>(base::Motion::press) == GLFW_PRESS &&
              static_cast<int>(base::Motion::repeat) == GLFW_REPEAT);
static_assert(static_cast<int>(base::PadButton::left) == GLFW_GAMEPAD_BUTTON_DPAD_LEFT);

/// A gamepad does not wake GLFW, so while one is plugged in it is looked at this often.
constexpr base::Duration gamepad_poll = 20ms;

Window& window_of(GLFWwindow* handle) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(handle));
}

}  // namespace

void Window::listen() {
    glfwSetWindowUserPointer(handle_, this);
    glfwGetCursorPos(handle_, &pointer_[0], &pointer_[1]);
    events_.emplace_back(base::PointerMoved{static_cast<float>(pointer_[0]),
                                            static_cast<float>(pointer_[1]), false});

    glfwSetKeyCallback(handle_, [](GLFWwindow* w, int key, int, int motion, int modifiers) {
        if (key == GLFW_KEY_UNKNOWN) return;
        const bool control = (modifiers & GLFW_MOD_CONTROL) != 0;
        window_of(w).events_.emplace_back(base::KeyEvent{
            static_cast<base::Key>(key), static_cast<base::Motion>(motion), control});
    });
    glfwSetCursorPosCallback(handle_, [](GLFWwindow* w, double x, double y) {
        // The window appearing under a mouse that lies still is no move.
        if (std::exchange(window_of(w).pointer_, {x, y}) == std::array{x, y}) return;
        window_of(w).events_.emplace_back(
            base::PointerMoved{static_cast<float>(x), static_cast<float>(y)});
    });
    glfwSetMouseButtonCallback(handle_, [](GLFWwindow* w, int, int motion, int) {
        window_of(w).events_.emplace_back(base::PointerButton{motion == GLFW_PRESS});
    });
    glfwSetScrollCallback(handle_, [](GLFWwindow* w, double, double notches) {
        window_of(w).events_.emplace_back(base::WheelTurned{static_cast<float>(notches)});
    });
    // A window manager may announce a size before it applies it, so asking for the size here
    // could give the old one, and no second call would follow.
    reported_ = size();
    glfwSetFramebufferSizeCallback(handle_, [](GLFWwindow* w, int width, int height) {
        window_of(w).report_size(&base::Resized::framebuffer, {width, height});
    });
    glfwSetWindowSizeCallback(handle_, [](GLFWwindow* w, int width, int height) {
        window_of(w).report_size(&base::Resized::window, {width, height});
    });
    glfwSetWindowFocusCallback(handle_, [](GLFWwindow* w, int focused) {
        if (focused == GLFW_FALSE) window_of(w).events_.emplace_back(base::FocusLost{});
    });
    glfwSetWindowRefreshCallback(
        handle_, [](GLFWwindow* w) { window_of(w).events_.emplace_back(base::Uncovered{}); });
    glfwSetWindowCloseCallback(
        handle_, [](GLFWwindow* w) { window_of(w).events_.emplace_back(base::QuitAsked{}); });
    glfwSetDropCallback(handle_, [](GLFWwindow* w, int count, const char** paths) {
        if (count > 0)
            window_of(w).events_.emplace_back(base::FileDropped{base::to_path(paths[0])});
    });
}

/// The two parts of one change make one event.
void Window::report_size(base::Size base::Resized::*part, base::Size size) {
    reported_.*part = size;
    if (!events_.empty() && std::holds_alternative<base::Resized>(events_.back())) {
        events_.pop_back();
    }
    events_.emplace_back(reported_);
}

std::vector<base::Event> Window::wait(std::optional<base::Duration> timeout) {
    if (!pads_.empty()) timeout = base::sooner(timeout, gamepad_poll);
    if (!events_.empty() || (timeout && *timeout <= base::Duration::zero())) {
        glfwPollEvents();
    } else if (timeout) {
        glfwWaitEventsTimeout(base::seconds(*timeout));
    } else {
        glfwWaitEvents();
    }
    poll_gamepads();
    return std::exchange(events_, {});
}

void Window::poll_gamepads() {
    for (int id = GLFW_JOYSTICK_1; id <= GLFW_JOYSTICK_LAST; ++id) {
        GLFWgamepadstate raw;
        if (glfwGetGamepadState(id, &raw) == GLFW_FALSE) {
            if (pads_.erase(id) > 0) events_.emplace_back(base::PadRemoved{id});
            continue;
        }
        base::PadState state{.pad = id,
                             .axes = {raw.axes[0], raw.axes[1], raw.axes[2], raw.axes[3]}};
        for (int i = 0; i < base::pad_button_count; ++i)
            state.buttons[i] = raw.buttons[i] == GLFW_PRESS;
        if (!pads_.contains(id) || pads_[id] != state) events_.emplace_back(state);
        pads_[id] = state;
    }
}

}  // namespace snake3d::platform
