// The inside of each line of the trace, as JSON fields with no braces round them.
#pragma once

#include <string>
#include <string_view>

#include "snake3d/breakout/state.hpp"
#include "snake3d/core/random.hpp"
#include "snake3d/snake/position.hpp"
#include "snake3d/tank/state.hpp"

namespace snake3d::app {

std::string fields_of(const snake::Position& position);
std::string fields_of(const breakout::State& state);
std::string fields_of(const tank::State& state);

std::string opening_fields(core::GameKind kind, core::Seed seed, core::Size size,
                           std::string_view state);
std::string step_fields(int tick, std::string_view state, const core::Status& status);
std::string ending_fields(const core::Status& status);

}  // namespace snake3d::app
