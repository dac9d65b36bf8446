#include "snake3d/snake/view/camera/pointers.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <limits>
#include <utility>

namespace snake3d::snake {
namespace {

/// More than any built-in world has. Beyond, a pointer leads to the searched cell nearest its item.
constexpr std::size_t most_cells_searched = 1500;

/// A route may wind, so its first steps count most.
constexpr float weight_kept_each_step = 0.8F;

struct Route {
    Pose end;
    Heading bearing{};
    glm::vec2 way{0};
    int steps = 0;
    float weight = 1;  ///< Of the next step in the way. Past a portal it is 0.
};

/// The shortest route to each cell round the head, nearest first. Snakes do not bar it.
std::vector<Route> routes_from(const Board& board, const Snake& snake) {
    std::vector<Route> routes{{snake.head().entering(), snake.bearing}};
    std::vector<bool> reached(board.cell_count());
    reached[snake.head().cell] = true;
    for (std::size_t i = 0; i < routes.size() && routes.size() < most_cells_searched; ++i) {
        const Route from = routes[i];
        for (const int quarters : {0, 1, 3, 2}) {
            const Pose leaving{from.end.cell, rotated(from.end.heading, quarters), from.end.face};
            const auto to = board.next(leaving);
            if (!to || reached[to->cell]) continue;
            reached[to->cell] = true;
            const Heading bearing = rotated(from.bearing, quarters);
            const glm::vec2 step{offset(bearing).x, offset(bearing).y};
            const Int3 gap = board.place_of(to->cell) - board.place_of(leaving.cell);
            const float weight = dot(gap, gap) > 2 ? 0 : from.weight * weight_kept_each_step;
            routes.push_back({*to, bearing, from.way + step * from.weight, from.steps + 1, weight});
        }
    }
    return routes;
}

/// The route to the nearest of the items, or else to the cell that is closest to one.
std::pair<Route, Item> route_to_nearest(const Board& board, const std::vector<Route>& routes,
                                        const std::vector<Item>& items) {
    std::pair<Route, Item> best;
    int least = std::numeric_limits<int>::max();
    for (const Route& route : routes) {
        for (const Item& item : items) {
            const Int3 gap = board.place_of(item.cell) - board.place_of(route.end.cell);
            if (dot(gap, gap) >= least) continue;
            least = dot(gap, gap);
            best = {route, item};
        }
        if (least == 0) break;
    }
    return best;
}

/// Whether it is much longer than it looks, as to something seen across a gap.
bool is_roundabout(const Board& board, Cell from, const Route& route) {
    const Int3 gap = board.place_of(route.end.cell) - board.place_of(from);
    return route.steps > std::abs(gap.x) + std::abs(gap.y) + std::abs(gap.z) + 3;
}

}  // namespace

std::vector<Pointer> find_pointers(const State& state, const Sight& sight) {
    const Board& board = *state.board;
    const Snake& snake = state.snakes.front();
    std::vector<Pointer> pointers;
    std::vector<Route> routes;
    for (std::size_t kind = 0; kind < item_names.size(); ++kind) {
        std::vector<Item> items;
        std::ranges::copy_if(state.items, std::back_inserter(items), [&](const Item& item) {
            return item.kind == static_cast<ItemKind>(kind) && item.is_wanted();
        });
        const auto in_sight = [&](const Item& item) { return sight.shows(item.cell); };
        const bool hidden = std::ranges::none_of(items, in_sight);
        if (items.empty() || (!hidden && board.solid() == nullptr)) continue;
        if (routes.empty()) routes = routes_from(board, snake);
        const auto [route, item] = route_to_nearest(board, routes, items);
        const bool misleads = items.size() == 1 && is_roundabout(board, snake.head().cell, route);
        if (hidden || misleads) pointers.push_back({item, route.way});
    }
    return pointers;
}

}  // namespace snake3d::snake
