#include "trace_fields.hpp"

namespace snake3d::snake {

void add_trace_fields(base::OrderedJson& line, const State& state) {
    using Json = base::OrderedJson;
    const auto cell_of = [&](Cell cell) { return Json(coordinates_of(*state.board, cell)); };
    for (const Snake& snake : state.snakes) {
        Json& body = line["snakes"].emplace_back(Json::array());
        if (snake.crash) continue;
        for (const Segment& segment : snake.body) body.push_back(cell_of(segment.cell));
    }
    line["food"] = Json::array();
    for (const Item& item : state.items) {
        if (item.kind == ItemKind::food) {
            line["food"].push_back(cell_of(item.cell));
        } else if (item.kind == ItemKind::bonus) {
            line["bonus"] = {{"cell", cell_of(item.cell)},
                             {"worth", item.worth()},
                             {"steps_left", item.steps_left}};
        } else {
            line["items"].push_back(
                {{"kind", item_names[static_cast<int>(item.kind)]}, {"cell", cell_of(item.cell)}});
        }
    }
    for (const Cell wall : state.walls) line["walls"].push_back(cell_of(wall));
}

}  // namespace snake3d::snake
