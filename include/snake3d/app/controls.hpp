// Keys and gamepads, reduced to one kind of stroke.
#pragma once

#include <glm/vec2.hpp>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "snake3d/base/action.hpp"
#include "snake3d/base/event.hpp"

namespace snake3d::app {

enum class MenuKey : std::uint8_t { up, right, down, left, choose, back, close };

struct Stroke {
    int source = 0;  ///< Pairs a release with its press.
    base::Motion motion = base::Motion::press;
    std::vector<base::Action> meanings;  ///< The game being played picks one.
    std::optional<MenuKey> in_menu;
    std::optional<int> pad;  ///< Its seat: the lowest that was free when it was plugged in.
};

Stroke stroke_of(const base::KeyEvent& event, const base::Bindings& keys);

/// Whether an action means something in Tank alone.
bool is_tank_action(base::Action action);

/// Another action that has the same key and can be wanted at the same time.
std::optional<base::Action> clash_of(const base::Bindings& keys, base::Action action);

/// What an action's gamepad control is called; empty if it has none.
std::string_view pad_name(base::Action action);

/// Gamepads go first to the players who have no keys.
int player_of_pad(int pad, int players);

class Gamepads {
public:
    std::vector<Stroke> update(const base::PadState& state);

    /// Releases whatever was held on it.
    std::vector<Stroke> remove(int pad);

    /// The right sticks together, without their drift.
    glm::vec2 look() const;

private:
    struct Pad {
        int seat = 0;
        std::bitset<base::pad_button_count> buttons;
        std::bitset<4> trusted;  // An axis counts once it has been seen at rest.
        std::optional<base::PadButton> stick;
        glm::vec2 look{0};
    };

    int free_seat() const;

    std::map<int, Pad> pads_;
};

}  // namespace snake3d::app
