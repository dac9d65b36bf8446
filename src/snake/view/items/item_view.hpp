// What lies on the board, and the effects of what has just happened to it.
#pragma once

#include <optional>
#include <span>

#include "model_builder.hpp"
#include "snake3d/snake/rules/round.hpp"
#include "snake3d/snake/view/items/icons.hpp"
#include "snake3d/ui/canvas.hpp"

namespace snake3d::snake {

/// The item alone, standing on the model's origin. `clock` drives its idle motion.
void add_item_model(const ModelBuilder& ground, const scene::Palette& palette, const Item& item,
                    double clock);
void add_cage(const ModelBuilder& ground, const Item& item);

/// The arrow and the closing rings over an open burrow.
void add_beacon(const ModelBuilder& ground, double clock);

/// A ring of light round a dark hole, through which paired food leads.
void add_whirl(const scene::Stage& stage, const scene::Transform& ground, scene::Colour colour,
               float scale);

/// Where a label for a point goes, unless the point is off the window or behind a block.
std::optional<glm::vec2> visible_pixel(const scene::Stage& stage, const Board& board,
                                       glm::vec3 point);

/// Every item, and the walls raised during the round.
void add_items(const scene::Stage& stage, const ui::Canvas& canvas, const Round& round);

/// Crumbs, dust and confetti. None is drawn between the camera and a point of `in_view`.
void add_effects(const scene::Stage& stage, const ui::Canvas& canvas, const Round& round,
                 std::span<const glm::vec3> in_view);

}  // namespace snake3d::snake
