#include "snake3d/snake/rules/setup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "snake3d/snake/rules/board/level_check.hpp"
#include "snake3d/snake/rules/board/starts.hpp"

namespace snake3d::snake {
namespace {

constexpr std::array<Preset, mode_names.size()> presets{{
    {Shape::walled, 11, 4, max_side, Heading::up, {}},
    {Shape::walled, 22, 4, max_side, Heading::right, {.start_length = 3, .speed = 10}, Look::retro},
    {Shape::wrapping, 11, 4, max_side, Heading::up, {.has_bonus = true}},
    {Shape::cube, 7, 3, 32, Heading::up, {.has_bonus = true}},
    {Shape::wrapping, 11, 1, max_side, Heading::up, {.has_bonus = true}},
    {Shape::world,
     11,
     1,
     max_world_side,
     Heading::up,
     {.has_bonus = true, .top_speed = top_speed_on_worlds}},
}};

void require(bool condition, Message complaint, Placeholders values = {}) {
    if (!condition) throw std::invalid_argument(tr(complaint, values));
}

/// A pinwheel, so that no snake starts out facing another head.
std::vector<Start> pinwheel_starts(base::Size size, int length) {
    const int side = std::min(size.width, size.height);
    const int inset = std::min(side / 5, (side - length - 1) / 2);  // Room for a snake a side.
    const int right = size.width - 1 - inset;
    const int bottom = size.height - 1 - inset;
    const int reach = length - 1;
    return {{{right, bottom - reach}, Heading::up},
            {{inset, inset + reach}, Heading::down},
            {{right - reach, inset}, Heading::left},
            {{inset + reach, bottom}, Heading::right}};
}

Level open_level(const Setup& setup, Spot centre) {
    const Preset& mode = preset(setup.mode);
    return {.size = setup.size,
            .starts = setup.snake_count() == 1 || setup.mode == Mode::cube
                          ? std::vector<Start>{{centre, mode.start_heading}}
                          : pinwheel_starts(setup.size, mode.rules.start_length)};
}

void validate_level(const Setup& setup, const Level& level) {
    require(level.solid.has_value() == (setup.mode == Mode::world),
            N_("a world is built of blocks, and a maze is flat"));
    require(setup.size == level.size, N_("a maze or a world has the size of its level"));
    if (const auto flaw = find_flaw(level)) {
        const auto [x, y, layer] = flaw->at;
        const std::string cell =
            level.solid ? fmt::format("[{},{},{}]", x, y, layer) : fmt::format("[{},{}]", x, y);
        require(false, N_("at cell {cell} of the level, {cause}"),
                {{"cell", cell}, {"cause", flaw->cause}});
    }
    if (setup.snake_count() <= std::ssize(level.starts)) return;
    const auto heads = starting_heads(Board(level), setup.snake_count());
    require(std::ssize(heads) == setup.snake_count(),
            N_("the level has starts for {starts} of the {snakes} snakes"),
            {{"starts", std::ssize(heads)}, {"snakes", setup.snake_count()}});
}

}  // namespace

const Preset& preset(Mode mode) {
    return presets.at(static_cast<int>(mode));
}

std::string_view name(Mode mode) {
    return mode_names.at(static_cast<int>(mode));
}

Rules rules_of(const Setup& setup) {
    Rules rules = preset(setup.mode).rules;
    if (setup.speed) rules.speed = setup.speed;
    rules.people = setup.players;
    rules.twists = setup.twists;
    rules.goal = setup.goal;
    if (!rules.goal && setup.twists.has(Twist::peaceful) && setup.snake_count() > 1) {
        rules.goal = default_peaceful_goal;
    }
    rules.versus = setup.snake_count() > 1 && !setup.one_food;
    return rules;
}

Setup setup_for(Mode mode) {
    return {.mode = mode, .size = {preset(mode).default_side, preset(mode).default_side}};
}

Setup setup_for(Level level) {
    return on_level({}, std::move(level));
}

Setup on_level(Setup setup, Level level) {
    setup.mode = level.solid ? Mode::world : Mode::maze;
    setup.size = level.size;
    if (level.speed) setup.speed = level.speed;
    if (level.seed) setup.seed = *level.seed;
    if (level.rivals) setup.rivals = *level.rivals;
    if (level.goal) setup.goal = level.goal;
    if (!level.twists.empty()) setup.twists = level.twists;
    if (!level.land.empty()) setup.land = level.land;
    setup.level = std::move(level);
    return setup;
}

void validate(const Setup& setup) {
    const Preset& mode = preset(setup.mode);
    const auto [width, height] = setup.size;
    require(takes_level(setup.mode) == setup.level.has_value(),
            N_("a maze needs a level, as does a world, and no other board takes one"));
    require(std::min(width, height) >= mode.min_side && std::max(width, height) <= mode.max_side,
            N_("the size of a {mode} board is {min} to {max} cells a side, not {width}x{height}"),
            {{"mode", name(setup.mode)},
             {"min", mode.min_side},
             {"max", mode.max_side},
             {"width", width},
             {"height", height}});
    require(!setup.speed || (*setup.speed >= 1 && *setup.speed <= max_speed),
            N_("the speed is 1 to {max} cells a second"), {{"max", max_speed}});
    require(!setup.goal || (*setup.goal >= 1 && *setup.goal <= max_goal),
            N_("the goal is 1 to {max} foods"), {{"max", max_goal}});
    require(setup.players >= 1 && setup.rivals >= 0 && setup.rivals <= max_snakes - setup.players,
            N_("players and rivals are {max} in all at most, with at least one player"),
            {{"max", max_snakes}});
    require(setup.mode != Mode::cube || width == height,
            N_("the cube's size is one number: the cells along an edge"));
    require(setup.players <= mode.max_players(),
            N_("the cube and worlds take one player, with up to three rivals"));
    if (setup.level) validate_level(setup, *setup.level);
}

State starting_state(const Setup& setup) {
    const Spot centre{setup.size.width / 2, setup.size.height / 2,
                      setup.mode == Mode::cube ? setup.size.width : 0};
    const auto board = std::make_shared<const Board>(
        preset(setup.mode).shape, setup.level ? *setup.level : open_level(setup, centre));

    std::vector<Snake> snakes;
    for (const Pose head : starting_heads(*board, setup.snake_count())) {
        snakes.push_back(straight_snake(*board, head, preset(setup.mode).rules.start_length));
    }

    State state(board, std::move(snakes), setup.food_in_dead_ends);
    const auto lay = [&](ItemKind kind, std::optional<Spot> at) {
        if (at) state.items.push_back({kind, board->cell_at(*at)});
    };
    lay(ItemKind::burrow, board->level().burrow);
    lay(ItemKind::gem, board->level().gem);
    if (!setup.level && !rules_of(setup).versus) {
        const int aside = setup.snake_count() == 1 ? 1 : 0;
        lay(ItemKind::food, Spot{centre.x + aside, centre.y + aside, centre.layer});
    }
    return state;
}

}  // namespace snake3d::snake
