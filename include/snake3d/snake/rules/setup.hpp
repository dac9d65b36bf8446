// The choices that define a round of Snake, and the position that they start from.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "snake3d/base/random.hpp"
#include "snake3d/snake/rules/board/level.hpp"
#include "snake3d/snake/rules/rules.hpp"
#include "snake3d/snake/rules/state.hpp"

namespace snake3d::snake {

enum class Mode : std::uint8_t { classic, retro, wrap, cube, maze, world };
enum class Strength : std::uint8_t { easy, hard };

inline constexpr int max_snakes = 4;
inline constexpr int max_speed = 1000;
inline constexpr int max_goal = 1'000'000;

inline constexpr std::array<std::string_view, 6> mode_names{"classic", "retro", "wrap",
                                                            "cube",    "maze",  "world"};

/// How a round is shown. It has no effect on the rules.
enum class Look : std::uint8_t { diorama, retro };

/// A mode is only a name for a board, rules and a look.
struct Preset {
    Shape shape;
    int default_side;
    int min_side;
    int max_side;
    Heading start_heading;
    Rules rules;
    Look look = Look::diorama;

    /// On a solid the camera rolls with one snake, so there is one person.
    int max_players() const {
        return shape == Shape::cube || shape == Shape::world ? 1 : max_snakes;
    }
};

const Preset& preset(Mode mode);
std::string_view name(Mode mode);

constexpr bool takes_level(Mode mode) {
    return mode == Mode::maze || mode == Mode::world;
}

struct Setup {
    Mode mode = Mode::classic;
    base::Size size{11, 11};     ///< One face of the cube; a maze's is its level's.
    std::optional<Level> level;  ///< Set for a maze or a world, and only then.
    std::optional<int> speed;    ///< Steady cells a second, in place of the mode's own pace.
    base::Seed seed = 0;
    int players = 1;  ///< The first snakes; the rivals follow them.
    int rivals = 0;
    Strength strength = Strength::easy;
    Twists twists;
    std::optional<int> goal;  ///< Foods to eat.
    std::string land;         ///< Names the scenery and music; empty leaves it to the game.
    bool one_food = false;    ///< Several snakes share it, as in a replay of version 1.

    bool food_in_dead_ends = false;  ///< On a flat level, as in a replay of version 1 or 2.
    std::string source;  ///< Where the level is from: a built-in name or a file. Not in replays.

    int snake_count() const { return players + rivals; }
    bool operator==(const Setup&) const = default;
};

/// A mode at its usual size.
Setup setup_for(Mode mode);
/// A level as its headers ask for it.
Setup setup_for(Level level);

/// `setup` moved to a level, with what the level's headers set in place of its own values.
Setup on_level(Setup setup, Level level);

Rules rules_of(const Setup& setup);

/// Throws std::invalid_argument, naming the cause, unless a round can start from `setup`.
void validate(const Setup& setup);

/// The board and snakes before the first step. Only a lone snake on an open board has its first
/// food laid for it here.
State starting_state(const Setup& setup);

}  // namespace snake3d::snake
