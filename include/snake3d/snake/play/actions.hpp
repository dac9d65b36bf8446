// Snake's own keys.
#pragma once

#include <array>

#include "snake3d/base/action.hpp"

namespace snake3d::snake::action {

using namespace base::action;
using base::Action;
using base::DefaultIs;
using base::Key;
using base::PadButton;

inline constexpr Action recall{"recall", "Continue or watch a round", Key::enter, PadButton::y};
inline constexpr Action rewind{"rewind", "Rewind", Key::backspace, PadButton::x};
inline constexpr Action dash{"dash",           "Dash, held",
                             Key::left_shift,  PadButton::right_trigger,
                             DefaultIs::spare, Key::right_shift};
inline constexpr Action share{"share", "Copy a result, or watch a best run", Key{'V'},
                              PadButton::left_thumb, DefaultIs::spare};
inline constexpr Action faster{"faster", "Watch faster", Key{'='}, PadButton::right_bumper,
                               DefaultIs::letter};
inline constexpr Action slower{"slower", "Watch slower", Key{'-'}, PadButton::left_bumper,
                               DefaultIs::letter};

/// Clockwise, like the first player's.
inline constexpr std::array second_arrows{Action{"second_up", "Player 2 up", Key{'I'}},
                                          Action{"second_right", "Player 2 right", Key{'L'}},
                                          Action{"second_down", "Player 2 down", Key{'K'}},
                                          Action{"second_left", "Player 2 left", Key{'J'}}};

}  // namespace snake3d::snake::action
