#include "snake3d/platform/window.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <mutex>
#include <span>
#include <stdexcept>
#include <utility>

namespace snake3d::platform {
namespace {

constexpr base::Size default_size{800, 600};
constexpr base::Size smallest_size{160, 120};

/// Other threads may ask for a wake-up before GLFW has started, or after it has stopped.
struct WakeGuard {
    std::mutex mutex;
    bool glfw_is_up = false;
};

WakeGuard& wake_guard() {
    static WakeGuard guard;
    return guard;
}

[[noreturn]] void fail(const std::string& what) {
    const char* cause = nullptr;
    glfwGetError(&cause);
    throw std::runtime_error(cause != nullptr ? what + " (" + cause + ")" : what);
}

/// The primary one comes first.
std::vector<Monitor> monitors() {
    int count = 0;
    GLFWmonitor** handles = glfwGetMonitors(&count);
    std::vector<Monitor> all;
    for (GLFWmonitor* handle : std::span(handles, count)) {
        const GLFWvidmode* mode = glfwGetVideoMode(handle);
        if (mode == nullptr) continue;
        base::Point corner;
        glfwGetMonitorPos(handle, &corner.x, &corner.y);
        all.push_back({corner, {mode->width, mode->height}, mode->refreshRate, handle});
    }
    return all;
}

std::optional<Monitor> monitor_of(GLFWwindow* window) {
    base::Point corner;
    base::Size size;
    glfwGetWindowPos(window, &corner.x, &corner.y);
    glfwGetWindowSize(window, &size.width, &size.height);
    return monitor_at({corner.x + size.width / 2, corner.y + size.height / 2}, monitors());
}

/// GLFW 3.3 cannot be asked outright, but only Wayland keeps a window's position secret.
bool is_on_wayland(GLFWwindow* window) {
    glfwGetError(nullptr);
    glfwGetWindowPos(window, nullptr, nullptr);
    return glfwGetError(nullptr) != GLFW_NO_ERROR;
}

}  // namespace

Window::Library::Library() {
    glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
    if (glfwInit() == GLFW_FALSE) fail("there is no display to open a window on");
    const std::scoped_lock lock(wake_guard().mutex);
    wake_guard().glfw_is_up = true;
}

Window::Library::~Library() {
    const std::scoped_lock lock(wake_guard().mutex);
    wake_guard().glfw_is_up = false;
    glfwTerminate();
}

Window::Window(WindowWish wish, bool vsync) : wish_{wish.size} {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, wish.size ? GLFW_FALSE : GLFW_TRUE);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    glfwWindowHint(GLFW_MAXIMIZED, wish.maximised ? GLFW_TRUE : GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "snake3d");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "snake3d");
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "snake3d");
#endif
    // Its buffers are made before a window manager can object to their size.
    const base::Size size = cut_to_fit(wish.size.value_or(default_size), monitors());
    handle_ =
        glfwCreateWindow(std::max(size.width, smallest_size.width),
                         std::max(size.height, smallest_size.height), "snake3d", nullptr, nullptr);
    if (handle_ == nullptr) fail("cannot open a window with OpenGL 3.3");
    glfwSetWindowSizeLimits(handle_, smallest_size.width, smallest_size.height, GLFW_DONT_CARE,
                            GLFW_DONT_CARE);
    glfwMakeContextCurrent(handle_);
    // On Wayland a swap that waits for vsync never returns while the window is hidden. Nothing
    // tears there anyway.
    wayland_ = is_on_wayland(handle_);
    vsync_ = vsync && !wayland_;
    glfwSwapInterval(vsync_ ? 1 : 0);
    glfwSetWindowUserPointer(handle_, this);
    listen_to_input();
    listen_to_window();
    grant(wish);
}

void Window::wake() {
    const std::scoped_lock lock(wake_guard().mutex);
    if (wake_guard().glfw_is_up) glfwPostEmptyEvent();
}

void Window::grant(WindowWish wish) {
    if (wish.fullscreen != wish_.fullscreen) set_fullscreen(wish.fullscreen);
    if (wish.size && wish.size != wish_.size) {
        windowed_size_ = *wish.size;
        // A size that the player dragged it to needs no help.
        if (!wish.fullscreen && wish.size != reported_.window) {
            if (reported_.maximised) glfwRestoreWindow(handle_);
            glfwSetWindowSize(handle_, wish.size->width, wish.size->height);
        }
    }
    const bool went_fullscreen = wish.fullscreen && !wish_.fullscreen;
    wish_ = wish;
    if (went_fullscreen) hide_pointer();
}

void Window::set_fullscreen(bool fullscreen) {
    if (!fullscreen) {
        glfwSetWindowMonitor(handle_, nullptr, windowed_corner_.x, windowed_corner_.y,
                             windowed_size_.width, windowed_size_.height, GLFW_DONT_CARE);
        show_pointer();
    } else {
        glfwGetWindowPos(handle_, &windowed_corner_.x, &windowed_corner_.y);
        windowed_size_ = size().window;
        const std::optional<Monitor> monitor = monitor_of(handle_);
        if (!monitor) return;
        glfwSetWindowMonitor(handle_, monitor->handle, 0, 0, monitor->size.width,
                             monitor->size.height, monitor->refresh_rate);
    }
    glfwSwapInterval(vsync_ ? 1 : 0);  // Some drivers forget it here.
}

void Window::set_icon(int side, std::vector<std::uint8_t> rgba) {
    const GLFWimage image{side, side, rgba.data()};
    glfwSetWindowIcon(handle_, 1, &image);
}

void Window::present() {
    glfwSwapBuffers(handle_);
    // EGL resizes its buffers at the swap, so the frame before it may have been cropped.
    if (std::exchange(resized_since_present_, false)) events_.emplace_back(base::Uncovered{});
}

void Window::hide_pointer() {
    if (pointer_hidden_) return;
    if (!wish_.fullscreen && !(reported_.maximised && fills_screen(reported_))) return;
    pointer_hidden_ = true;
    glfwSetInputMode(handle_, GLFW_CURSOR, GLFW_CURSOR_HIDDEN);
}

void Window::show_pointer() {
    if (std::exchange(pointer_hidden_, false)) {
        glfwSetInputMode(handle_, GLFW_CURSOR, GLFW_CURSOR_NORMAL);
    }
}

void Window::set_clipboard(const std::string& text) {
    glfwSetClipboardString(handle_, text.c_str());
}

base::Resized Window::size() const {
    base::Resized size;
    glfwGetWindowSize(handle_, &size.window.width, &size.window.height);
    glfwGetFramebufferSize(handle_, &size.framebuffer.width, &size.framebuffer.height);
    size.maximised = is_maximised(size);
    return size;
}

/// GLFW does not say when the window manager makes a window full screen.
bool Window::fills_screen(const base::Resized& size) const {
    const std::optional<Monitor> monitor = monitor_of(handle_);
    // A video mode is in the window's own units, which are not pixels on a Mac, except on Wayland.
    const auto [width, height] = wayland_ ? size.framebuffer : size.window;
    return monitor && width >= monitor->size.width && height >= monitor->size.height;
}

bool Window::is_maximised(const base::Resized& size) const {
    return glfwGetWindowAttrib(handle_, GLFW_MAXIMIZED) == GLFW_TRUE || fills_screen(size);
}

FrameRates Window::frame_rates() {
    // Monitors come and go, but asking takes round trips to the display.
    const auto now = std::chrono::steady_clock::now();
    if (now >= frame_rates_expiry_) {
        frame_rates_ = platform::frame_rates(monitors(), vsync_);
        frame_rates_expiry_ = now + std::chrono::seconds(1);
    }
    return frame_rates_;
}

Window::GlFunction Window::gl_function(const char* name) {
    return glfwGetProcAddress(name);
}

std::string Window::local_key_name(base::Key key) const {
    // Wayland sends the layout along with a keyboard, and GLFW 3.3 crashes if it has none yet.
    if (wayland_ && !has_had_focus_) return "";
    const char* name = glfwGetKeyName(static_cast<int>(key), 0);
    return name != nullptr ? name : "";
}

}  // namespace snake3d::platform
