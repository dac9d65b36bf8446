#include "step.hpp"

#include <algorithm>
#include <bit>

#include "placement.hpp"
#include "twists/hooks.hpp"

namespace snake3d::snake {
namespace {

constexpr int meals_per_bonus = 5;
constexpr int shortest_bonus = 15;

/// A bit for each group that has food on the board.
unsigned groups_served(const State& state) {
    unsigned groups = 0;
    for (const Item& item : state.items) {
        if (item.kind == ItemKind::food) groups |= 1U << item.group;
    }
    return groups;
}

void serve(State& state, Events& events, Cell cell) {
    const std::size_t old_items = state.items.size();
    const int group = std::countr_one(groups_served(state));
    state.items.push_back({.kind = ItemKind::food, .cell = cell, .group = group});
    for_each_hook(state.rules.twists, &Hooks::served, [&](auto hook) { hook(state, group); });
    for (std::size_t i = old_items; i < state.items.size(); ++i) {
        events.push_back({.kind = Event::Kind::appeared, .item = state.items[i]});
    }
}

void serve_missing(State& state, Events& events) {
    int servings = state.rules.versus ? state.snake_count() : 1;
    for_each_hook(state.rules.twists, &Hooks::servings,
                  [&](auto hook) { servings = hook(state, servings); });
    while (std::popcount(groups_served(state)) < servings) {
        std::optional<Cell> cell = draw_empty_cell(state);
        if (!cell && !state.food()) {  // The last food needs a cell more than they do.
            std::erase_if(state.items, [](const Item& i) { return i.kind != ItemKind::burrow; });
            cell = draw_empty_cell(state);
        }
        if (!cell) return;
        serve(state, events, *cell);
    }
}

void serve_bonus(State& state, Events& events) {
    std::erase_if(state.items, [](const Item& item) { return item.kind == ItemKind::bonus; });
    const auto cell = draw_empty_cell(state);
    if (!cell) return;
    // Long enough to cross the board, though not for full points.
    state.items.push_back({ItemKind::bonus, *cell, std::max(shortest_bonus, state.board->span())});
    events.push_back({.kind = Event::Kind::appeared, .item = state.items.back()});
}

void run_restocked(State& state, Events& events, int meal) {
    for_each_hook(state.rules.twists, &Hooks::restocked,
                  [&](auto hook) { hook(state, events, meal); });
}

}  // namespace

void set_table(State& state, Events& events) {
    std::vector<Cell> cells;
    for (Item& item : state.items) {
        if (item.kind == ItemKind::food) cells.push_back(item.cell);
        if (item.kind == ItemKind::burrow) item.locked = state.rules.goal.has_value();
    }
    std::erase_if(state.items, [](const Item& item) { return item.kind == ItemKind::food; });
    if (cells.empty() && state.rules.versus) cells = even_first_cells(state);
    for (const Cell cell : cells) {
        if (state.is_empty(cell)) serve(state, events, cell);
    }
    serve_missing(state, events);
    run_restocked(state, events, 0);
}

void restock(State& state, Events& events, int meals_before) {
    const auto burrow = std::ranges::find(state.items, ItemKind::burrow, &Item::kind);
    for (int i = 0; i < state.snake_count() && state.rules.goal; ++i) {
        if (!state.has_eaten_goal(i)) continue;
        if (burrow == state.items.end()) return;
        if (burrow->locked) {
            burrow->locked = false;
            events.push_back({Event::Kind::unlocked, i, *burrow});
        }
        if (state.snake_count() == 1) return;  // Nothing new draws the eye from the burrow.
    }
    serve_missing(state, events);
    for (int meal = meals_before + 1; meal <= state.meals; ++meal) {
        if (state.rules.has_bonus && meal % meals_per_bonus == 0) serve_bonus(state, events);
        run_restocked(state, events, meal);
    }
}

}  // namespace snake3d::snake
