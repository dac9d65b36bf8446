// GLFW's callbacks, turned into base::Events.
#include <GLFW/glfw3.h>

#include <algorithm>
#include <utility>

#include "snake3d/base/text.hpp"
#include "snake3d/platform/window.hpp"

namespace snake3d::platform {
namespace {

static_assert(static_cast<int>(base::Key::escape) == GLFW_KEY_ESCAPE &&
              static_cast<int>(base::Key::end) == GLFW_KEY_END &&
              static_cast<int>(base::Key::right_super) == GLFW_KEY_RIGHT_SUPER &&
              static_cast<int>(base::Key::last) == GLFW_KEY_LAST);
static_assert(static_cast<int>(base::Motion::press) == GLFW_PRESS &&
              static_cast<int>(base::Motion::repeat) == GLFW_REPEAT);
static_assert(static_cast<int>(base::MouseButton::left) == GLFW_MOUSE_BUTTON_LEFT &&
              static_cast<int>(base::MouseButton::middle) == GLFW_MOUSE_BUTTON_MIDDLE);

Window& window_of(GLFWwindow* handle) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(handle));
}

}  // namespace

void Window::listen_to_input() {
    glfwGetCursorPos(handle_, &pointer_[0], &pointer_[1]);
    events_.emplace_back(base::PointerMoved{static_cast<float>(pointer_[0]),
                                            static_cast<float>(pointer_[1]), false});

    glfwSetKeyCallback(handle_, [](GLFWwindow* w, int code, int, int motion, int modifiers) {
        if (code == GLFW_KEY_UNKNOWN) return;
        Window& window = window_of(w);
        const auto key = static_cast<base::Key>(code);
        if (motion == GLFW_PRESS) window.hide_pointer();
        window.events_.emplace_back(base::KeyEvent{.key = key,
                                                   .motion = static_cast<base::Motion>(motion),
                                                   .control = (modifiers & GLFW_MOD_CONTROL) != 0,
                                                   .alt = (modifiers & GLFW_MOD_ALT) != 0,
                                                   .super = (modifiers & GLFW_MOD_SUPER) != 0});
    });
    glfwSetCursorPosCallback(handle_, [](GLFWwindow* w, double x, double y) {
        Window& window = window_of(w);
        // The window appearing under a mouse that lies still is no move.
        if (std::exchange(window.pointer_, {x, y}) == std::array{x, y}) return;
        window.show_pointer();
        window.events_.emplace_back(
            base::PointerMoved{static_cast<float>(x), static_cast<float>(y)});
    });
    glfwSetMouseButtonCallback(handle_, [](GLFWwindow* w, int button, int motion, int) {
        const int known = std::min(button, static_cast<int>(base::MouseButton::other));
        window_of(w).events_.emplace_back(
            base::PointerButton{motion == GLFW_PRESS, static_cast<base::MouseButton>(known)});
    });
    glfwSetScrollCallback(handle_, [](GLFWwindow* w, double, double notches) {
        window_of(w).events_.emplace_back(base::WheelTurned{static_cast<float>(notches)});
    });
    glfwSetDropCallback(handle_, [](GLFWwindow* w, int count, const char** paths) {
        if (count == 0) return;
        window_of(w).events_.emplace_back(base::FileDropped{base::to_path(paths[0])});
    });
}

void Window::listen_to_window() {
    // An X11 window manager may announce a size before it applies it, so asking for the size here
    // could give the old one, and no second call would follow. On Wayland it is the other way
    // round: asking is safe, and the call for the window's size does not always come.
    reported_ = size();
    glfwSetFramebufferSizeCallback(handle_, [](GLFWwindow* w, int width, int height) {
        Window& window = window_of(w);
        window.report_size(window.wayland_
                               ? window.size()
                               : base::Resized{window.reported_.window, {width, height}});
    });
    glfwSetWindowSizeCallback(handle_, [](GLFWwindow* w, int width, int height) {
        window_of(w).report_size({{width, height}, window_of(w).reported_.framebuffer});
    });
    glfwSetWindowMaximizeCallback(
        handle_, [](GLFWwindow* w, int) { window_of(w).report_size(window_of(w).reported_); });

    has_had_focus_ = glfwGetWindowAttrib(handle_, GLFW_FOCUSED) == GLFW_TRUE;
    glfwSetWindowFocusCallback(handle_, [](GLFWwindow* w, int focused) {
        Window& window = window_of(w);
        if (focused == GLFW_TRUE) {
            window.has_had_focus_ = true;
            window.events_.emplace_back(base::FocusGained{});
        } else {
            window.events_.emplace_back(base::FocusLost{});
        }
    });
    glfwSetWindowRefreshCallback(
        handle_, [](GLFWwindow* w) { window_of(w).events_.emplace_back(base::Uncovered{}); });
    glfwSetWindowCloseCallback(
        handle_, [](GLFWwindow* w) { window_of(w).events_.emplace_back(base::QuitAsked{}); });
}

/// The parts of one change make one event.
void Window::report_size(base::Resized size) {
    size.maximised = is_maximised(size);
    if (std::exchange(reported_, size) == size) return;
    resized_since_present_ = true;
    if (!events_.empty() && std::holds_alternative<base::Resized>(events_.back())) {
        events_.pop_back();
    }
    events_.emplace_back(size);
}

std::vector<base::Event> Window::wait(std::optional<base::Duration> timeout) {
    if (!events_.empty() || (timeout && *timeout <= base::Duration::zero())) {
        glfwPollEvents();
    } else if (timeout) {
        glfwWaitEventsTimeout(base::seconds(*timeout));
    } else {
        glfwWaitEvents();
    }
    return std::exchange(events_, {});
}

}  // namespace snake3d::platform
