// Tank's own keys.
#pragma once

#include "snake3d/base/action.hpp"

namespace snake3d::tank::action {

using namespace base::action;
using base::Action;
using base::Key;
using base::PadButton;

inline constexpr Action barrel_left{"barrel_left", N_("Tank barrel left"), Key{'A'},
                                    PadButton::left_bumper};
inline constexpr Action barrel_right{"barrel_right", N_("Tank barrel right"), Key{'D'},
                                     PadButton::right_bumper};
inline constexpr Action machine_gun{"machine_gun", N_("Tank machine gun"), Key{'Q'}, PadButton::x};
inline constexpr Action ring{"ring", N_("Tank ring"), Key{'E'}, PadButton::b};
inline constexpr Action homing{"homing", N_("Tank homing volley"), Key{'R'}, PadButton::y};

}  // namespace snake3d::tank::action
