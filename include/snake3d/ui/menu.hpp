// A page of a menu is a function that lists its items as they now are, so none can go stale.
#pragma once

#include <algorithm>
#include <functional>
#include <optional>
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
    std::optional<base::Key> shortcut;     ///< A tile's digit.
    Drawing picture;                       ///< A tile's picture, or a row's icon.
    std::function<std::string()> explain;  ///< In place of a note that takes work to find.

    // With both of the first two, Enter chooses and the arrows adjust.
    std::function<void()> choose;
    std::function<void(int direction)> adjust;
    std::function<void(base::Key)> take_key;
};

struct MenuPage {
    std::string title;
    std::vector<MenuItem> items;
    int tiles = 0;  ///< So many of the items come first, as pictures in a grid. The rest are rows.
    int columns = 4;
    Drawing preview;  ///< Beside the rows.

    /// Which line of the page an item is on.
    int line_of(int item) const {
        return item < tiles ? item / columns : (tiles + columns - 1) / columns + item - tiles;
    }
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
