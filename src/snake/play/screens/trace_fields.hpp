// A state as the trace shows it. See docs/command-line.md.
#pragma once

#include "snake3d/shell/trace.hpp"
#include "snake3d/snake/rules/state.hpp"

namespace snake3d::snake {

inline auto trace_fields_of(const State& state) {
    return [&state](shell::TraceFields& line) {
        using Cells = std::vector<shell::TraceField::Numbers>;
        const auto place = [&](Cell cell) { return coordinates_of(*state.board, cell); };
        for (const Snake& snake : state.snakes) {
            Cells body;
            for (const Segment& segment : snake.body) body.push_back(place(segment.cell));
            line.push_back({"/snakes/-", snake.crash ? Cells{} : body});
        }
        line.push_back({"/food", Cells{}});
        int others = 0;
        for (const Item& item : state.items) {
            if (item.kind == ItemKind::food) {
                line.push_back({"/food/-", place(item.cell)});
            } else if (item.kind == ItemKind::bonus) {
                line.push_back({"/bonus/cell", place(item.cell)});
                line.push_back({"/bonus/worth", item.worth()});
                line.push_back({"/bonus/steps_left", item.steps_left});
            } else {
                const std::string entry = "/items/" + std::to_string(others++);
                line.push_back({entry + "/kind", item_names[static_cast<int>(item.kind)]});
                line.push_back({entry + "/cell", place(item.cell)});
            }
        }
        for (const Cell wall : state.walls) line.push_back({"/walls/-", place(wall)});
    };
}

}  // namespace snake3d::snake
