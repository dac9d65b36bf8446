// The input map: keys and gamepads, reduced to one kind of event.
#pragma once

#include <bitset>
#include <glm/vec2.hpp>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "snake3d/base/event.hpp"
#include "snake3d/base/game.hpp"

namespace snake3d::shell {

enum class MenuKey : std::uint8_t { up, right, down, left, choose, back, close };

struct InputEvent {
    int source = 0;  ///< Pairs a release with its press.
    base::Motion motion = base::Motion::press;
    std::vector<base::Action> meanings;  ///< The screen takes the first that it has a use for.
    std::optional<MenuKey> in_menu;
    std::optional<base::Key> key;
    std::optional<int> pad;  ///< Its seat: the lowest that was free when it was plugged in.
};

/// What an action's gamepad control is called; empty if it has none.
std::string pad_name(const base::Action& action);

class Gamepads {
public:
    std::vector<InputEvent> update(const base::PadState& state,
                                   std::span<const base::Action> actions);

    /// Releases whatever was held on it.
    std::vector<InputEvent> remove(int pad);

    /// Which pad is in that seat.
    std::optional<int> pad_in(int seat) const;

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

}  // namespace snake3d::shell
