// A state as the trace shows it. See docs/command-line.md.
#pragma once

#include "snake3d/base/json.hpp"
#include "snake3d/snake/rules/state.hpp"

namespace snake3d::snake {

void add_trace_fields(base::OrderedJson& line, const State& state);

}  // namespace snake3d::snake
