// A page of a menu is a function that lists its items as they now are, so none can go stale.
#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include "snake3d/base/key.hpp"
#include "snake3d/ui/canvas.hpp"

namespace snake3d::ui {

struct MenuItem {
    std::string label;
    std::string value;
    std::string note;  ///< Shown while it is selected.
    bool warns = false;
    std::function<void(const Canvas&, scene::Rect)> preview;  ///< Beside the list, likewise.

    // At most one of these is set.
    std::function<void()> choose;
    std::function<void(int direction)> adjust;
    std::function<void(base::Key)> take_key;
};

struct MenuPage {
    std::string title;
    std::vector<MenuItem> items;
};

using Page = std::function<MenuPage()>;

template <class T>
struct Choice {
    T value;
    std::string name;
    std::string note;
};

/// An item that steps round its choices. `current` must be among them.
template <class T, class Set>
MenuItem choice(std::string_view label, const T& current, std::vector<Choice<T>> choices, Set set) {
    const int count = static_cast<int>(choices.size());
    const int index = std::ranges::find(choices, current, &Choice<T>::value) - choices.begin();
    return {
        .label = std::string(label),
        .value = choices.at(index).name,
        .note = choices.at(index).note,
        .adjust = [=](int direction) { set(choices[(index + direction + count) % count].value); }};
}

}  // namespace snake3d::ui
