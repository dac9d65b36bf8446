// The choices that define a round of Snake, and the position that they start from.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "snake3d/core/random.hpp"
#include "snake3d/snake/level.hpp"
#include "snake3d/snake/position.hpp"

namespace snake3d::snake {

enum class Mode : std::uint8_t { classic, retro, wrap, cube, maze };
enum class Strength : std::uint8_t { easy, hard };

inline constexpr int max_snakes = 4;
inline constexpr int max_speed = 1000;

struct ModeInfo {
    std::string_view name;
    Shape shape;
    int default_side;
    int min_side;
    int max_side;
    int start_length;
    Heading start_heading;
    bool has_bonus;
    std::optional<int> steady_speed;  ///< Without one, the pace grows with each food.
};

const ModeInfo& info(Mode mode);
std::optional<Mode> mode_named(std::string_view name);

struct Setup {
    Mode mode = Mode::classic;
    core::Size size{11, 11};     ///< One face of the cube; a maze's is its level's.
    std::optional<Level> level;  ///< Set for a maze, and only then.
    std::optional<int> speed;    ///< Steady cells a second, in place of the mode's own pace.
    core::Seed seed = 0;
    int players = 1;  ///< The first snakes; the rivals follow them.
    int rivals = 0;
    Strength strength = Strength::easy;

    int snake_count() const { return players + rivals; }
    bool operator==(const Setup&) const = default;
};

/// A mode at its usual size.
Setup setup_for(Mode mode);
Setup setup_for(Level level);

/// Throws std::invalid_argument, naming the cause, unless a round can start from `setup`.
void validate(const Setup& setup);

/// The board and snakes before the first step. Only a maze leaves its first food to chance.
Position starting_position(const Setup& setup);

}  // namespace snake3d::snake
