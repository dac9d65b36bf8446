// Snake's own keys.
#pragma once

#include <array>
#include <vector>

#include "snake3d/base/action.hpp"

namespace snake3d::snake::action {

using namespace base::action;
using base::Action;
using base::DefaultIs;
using base::Key;
using base::PadButton;

inline constexpr Action recall{"recall", N_("Continue or watch a round"), Key::enter, PadButton::y};
inline constexpr Action rewind{"rewind", N_("Rewind"), Key::backspace, PadButton::x};
inline constexpr Action dash{"dash",           N_("Dash, held"),
                             Key::left_shift,  PadButton::right_trigger,
                             DefaultIs::spare, Key::right_shift};
inline constexpr Action share{"share", N_("Copy a result, or watch a best run"), Key{'V'},
                              PadButton::left_thumb, DefaultIs::spare};
inline constexpr Action faster{"faster", N_("Watch faster"), Key{'='}, PadButton::right_bumper,
                               DefaultIs::letter};
inline constexpr Action slower{"slower", N_("Watch slower"), Key{'-'}, PadButton::left_bumper,
                               DefaultIs::letter};

/// As hints list them.
inline const std::vector<Action> steering{left, up, down, right};

/// Clockwise, like the first player's.
inline constexpr std::array second_arrows{Action{"second_up", N_("Player 2 up"), Key{'I'}},
                                          Action{"second_right", N_("Player 2 right"), Key{'L'}},
                                          Action{"second_down", N_("Player 2 down"), Key{'K'}},
                                          Action{"second_left", N_("Player 2 left"), Key{'J'}}};

}  // namespace snake3d::snake::action
