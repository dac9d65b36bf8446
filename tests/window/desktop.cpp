#include "desktop.hpp"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/Xfixes.h>
#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace snake3d::test {
namespace {

void require_running(Process& process) {
    if (process.has_ended()) throw std::runtime_error("no desktop: " + process.err());
}

}  // namespace

Desktop::Desktop()
    : server_({"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0",
               fmt::format("{}x{}x24", screen_size.x, screen_size.y)}),
      display_(nullptr, XCloseDisplay) {
    wait_until("Xvfb has chosen a display", [&] {
        require_running(server_);
        return server_.out().ends_with('\n');
    });
    const std::string name = fmt::format(":{}", std::stoi(server_.out()));
    variable_ = "DISPLAY=" + name;
    display_.reset(XOpenDisplay(name.c_str()));
    if (!display_) throw std::runtime_error("cannot open the display " + name);

    // A window may change or go between two requests. They then fail, and are tried again.
    XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
    XSelectInput(display_.get(), DefaultRootWindow(display_.get()), SubstructureNotifyMask);

    const std::string home = home_.path();
    manager_.emplace(Words{variable_, "XDG_CONFIG_HOME=" + home, "XDG_CACHE_HOME=" + home,
                           "openbox", "--sm-disable", "--startup", "echo started"});
    wait_until("openbox has started", [&] {
        require_running(*manager_);
        return manager_->out().ends_with("started\n");
    });
}

void Desktop::run(Words command) const {
    command.insert(command.begin(), variable_);
    const Outcome outcome = Process(command).finish();
    if (outcome.status != 0) throw std::runtime_error(command[1] + " failed: " + outcome.err);
}

void Desktop::xdotool(Words words) const {
    words.insert(words.begin(), "xdotool");
    run(words);
}

std::optional<WindowId> Desktop::focused(const std::string& title) const {
    Window window = None;
    int revert = 0;
    XGetInputFocus(display_.get(), &window, &revert);
    char* name = nullptr;
    if (XFetchName(display_.get(), window, &name) == 0) return std::nullopt;
    const bool matches = name == title;
    XFree(name);
    return matches ? std::optional(window) : std::nullopt;
}

void Desktop::open_another_window() const {
    Display* display = display_.get();
    const Window window =
        XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 50, 50, 0, 0, 0);
    XStoreName(display, window, "another");
    XMapWindow(display, window);
    wait_until("the other window has the focus", [&] {
        XSetInputFocus(display, window, RevertToParent, CurrentTime);
        return focused("another").has_value();
    });
}

void Desktop::announce_size(WindowId window, glm::ivec2 size) const {
    XEvent event{.xconfigure = {.type = ConfigureNotify,
                                .event = window,
                                .window = window,
                                .width = size.x,
                                .height = size.y}};
    XSendEvent(display_.get(), window, False, StructureNotifyMask, &event);
    XFlush(display_.get());
}

bool Desktop::shows_pointer() const {
    XFixesCursorImage* image = XFixesGetCursorImage(display_.get());
    const bool shows = std::any_of(image->pixels, image->pixels + image->width * image->height,
                                   [](unsigned long argb) { return argb >> 24 != 0; });
    XFree(image);
    return shows;
}

scene::Image Desktop::picture_of(WindowId window) const {
    XWindowAttributes shape{};
    if (XGetWindowAttributes(display_.get(), window, &shape) == 0) return {};
    XImage* image =
        XGetImage(display_.get(), window, 0, 0, shape.width, shape.height, AllPlanes, ZPixmap);
    if (image == nullptr) return {};

    scene::Image picture{{shape.width, shape.height}, 3};
    picture.bytes.resize(shape.width * shape.height * 3);
    std::uint8_t* byte = picture.bytes.data();
    for (int y = 0; y < shape.height; ++y) {
        for (int x = 0; x < shape.width; ++x) {
            const unsigned long pixel = XGetPixel(image, x, y);
            for (int shift = 16; shift >= 0; shift -= 8) *byte++ = pixel >> shift;
        }
    }
    XDestroyImage(image);
    return picture;
}

void Desktop::ping(WindowId window) const {
    XEvent event{.xclient = {.type = ClientMessage,
                             .window = window,
                             .message_type = atom("WM_PROTOCOLS"),
                             .format = 32}};
    event.xclient.data.l[0] = static_cast<long>(atom("_NET_WM_PING"));
    XSendEvent(display_.get(), window, False, NoEventMask, &event);
    XFlush(display_.get());
}

bool Desktop::take_answer_to_ping() const {
    XEvent event;
    while (XCheckTypedEvent(display_.get(), ClientMessage, &event) == True) {
        if (event.xclient.data.l[0] == static_cast<long>(atom("_NET_WM_PING"))) return true;
    }
    return false;
}

unsigned long Desktop::atom(const char* name) const {
    return XInternAtom(display_.get(), name, False);
}

}  // namespace snake3d::test
