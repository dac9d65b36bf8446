#include "snake3d/shell/screen_stack.hpp"

#include <algorithm>
#include <utility>

namespace snake3d::shell {

void ScreenStack::reset(std::shared_ptr<Screen> screen) {
    for (const auto& old : std::exchange(screens_, {})) old->handle(Change::closed);
    push(std::move(screen));
}

void ScreenStack::push(std::shared_ptr<Screen> screen) {
    if (!screens_.empty()) top()->handle(Change::covered);
    screens_.push_back(std::move(screen));
    top()->handle(Change::opened);
}

void ScreenStack::pop() {
    top()->handle(Change::closed);
    screens_.pop_back();
    if (screens_.empty()) return when_empty_();
    top()->handle(Change::uncovered);
}

void ScreenStack::replace_top(std::shared_ptr<Screen> screen) {
    top()->handle(Change::closed);
    screens_.pop_back();
    push(std::move(screen));
}

void ScreenStack::close_menus() {
    while (!screens_.empty() && !top()->has_scene()) pop();
}

void ScreenStack::quit() {
    if (std::exchange(has_quit_, true)) return;
    for (const auto& screen : screens_) screen->handle(Change::quitting);
}

Screen& ScreenStack::scene_screen() const {
    return **std::ranges::find_if(screens_.rbegin(), screens_.rend(), &Screen::has_scene);
}

}  // namespace snake3d::shell
