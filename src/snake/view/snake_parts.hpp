// The parts from which draw_snake builds its picture.
#pragma once

#include <vector>

#include "snake3d/snake/view/snake_path.hpp"
#include "snake3d/snake/view/snake_view.hpp"

namespace snake3d::snake {

/// How one snake is painted.
struct Skin {
    scene::Paint paint;
    scene::Texture pattern{};
    float longest_taper = 4;  ///< In cells.
    float scale = 1;          ///< Below 1 while a beaten snake shrinks away.
};

enum class Mood : std::uint8_t { calm, hungry, dazed };

inline constexpr float link_width = 0.52F;

/// Heights, as shares of a width. Cubes are low and links nearly as high, so that no link is hidden
/// behind the cube before it.
inline constexpr float cube_height_share = 0.64F;
inline constexpr float link_height_share = 0.8F;

void add_body(const scene::Stage& stage, const SnakePath& path, const Skin& skin);
void add_head(const scene::Stage& stage, const SnakePath& path, const Skin& skin, Mood mood);

/// The ground, walls and portals.
void add_board(const scene::Stage& stage, const ui::Canvas& canvas, const Board& board);

scene::Colour portal_colour(const scene::Palette& palette, const Portal& portal);

/// Food and bonus, and a pointer to either when it is out of sight.
void add_food(const scene::Stage& stage, const ui::Canvas& canvas, const SnakeScene& scene);

/// Where a point on the board shows, unless it is off the window or on a hidden face.
std::optional<glm::vec2> visible_pixel(const scene::Stage& stage, const Transform& transform,
                                       float height);

struct CellBlock {
    base::Point corner;
    base::Size span;
};

/// The level's walls as few rectangles, since a large maze has thousands of wall cells.
std::vector<CellBlock> wall_blocks(const Level& level);

/// Whether the board is too large to be played all in view.
bool needs_following(const SnakeScene& scene);

}  // namespace snake3d::snake
