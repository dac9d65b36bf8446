// The inside of each line of the trace, as JSON fields with no braces round them.
#pragma once

#include <string>
#include <string_view>

#include "snake3d/base/random.hpp"
#include "snake3d/breakout/state.hpp"
#include "snake3d/snake/rules/state.hpp"
#include "snake3d/tank/state.hpp"

namespace snake3d::app {

std::string fields_of(const snake::State& state);
std::string fields_of(const breakout::State& state);
std::string fields_of(const tank::State& state);

std::string opening_fields(base::GameKind kind, base::Seed seed, base::Size size,
                           std::string_view state);
std::string step_fields(int tick, std::string_view state, const base::Status& status);
std::string ending_fields(const base::Status& status);

}  // namespace snake3d::app
