// The pages of the menu.
#pragma once

#include <algorithm>
#include <vector>

#include "snake3d/app/arcade.hpp"
#include "snake3d/app/menu.hpp"

namespace snake3d::app {

/// What pages act on. All of it outlives them.
struct Desk {
    Arcade& arcade;
    Menu& menu;
    const LocalKeyName& local_key_name;

    KeyNames names() const { return {arcade.settings().keys, local_key_name}; }
};

Page main_page(Desk desk);
Page new_game_page(Desk desk);
Page scores_page(Desk desk);
Page settings_page(Desk desk);
Page help_page(Desk desk);

/// Opens the list of mazes, on `current`. `pick` is given a built-in name or a file.
void open_maze_picker(Desk desk, const std::string& current,
                      const std::function<void(const std::string&)>& pick);

template <class T>
struct Option {
    T value;
    std::string name;
};

/// An item that steps round its options. `other` names a value that is not among them.
template <class T, class Set>
MenuItem choice(const std::string& label, const T& current, std::vector<Option<T>> options, Set set,
                const std::string& note = {}, const std::string& other = {}) {
    const int count = static_cast<int>(options.size());
    const int index =
        static_cast<int>(std::ranges::find(options, current, &Option<T>::value) - options.begin());
    return {.label = label,
            .value = index < count ? options[index].name : other,
            .note = note,
            .adjust = [=](int direction) {
                set(options[index < count ? (index + direction + count) % count : 0].value);
            }};
}

}  // namespace snake3d::app
