#include "trace_fields.hpp"

namespace snake3d::snake {

void add_trace_fields(base::OrderedJson& line, const State& state) {
    using Json = base::OrderedJson;
    const auto cell_of = [&](Cell cell) {
        const Spot spot = state.board->spot_of(cell);
        return state.board->shape() == Shape::cube ? Json{spot.x, spot.y, spot.face}
                                                   : Json{spot.x, spot.y};
    };
    for (const Snake& snake : state.snakes) {
        Json& body = line["snakes"].emplace_back(Json::array());
        if (snake.crash) continue;
        for (const Segment& segment : snake.body) body.push_back(cell_of(segment.cell));
    }
    line["food"] = Json::array();
    for (const Item& item : state.items) {
        if (item.kind == ItemKind::food) {
            line["food"].push_back(cell_of(item.cell));
        } else {
            line["bonus"] = {{"cell", cell_of(item.cell)},
                             {"worth", item.worth()},
                             {"steps_left", item.steps_left}};
        }
    }
}

}  // namespace snake3d::snake
