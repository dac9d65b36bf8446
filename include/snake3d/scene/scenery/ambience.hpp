// What stirs in the scenery. It is all a function of the game's clock, so a pause stops it.
#pragma once

#include "snake3d/scene/frame/stage.hpp"

namespace snake3d::scene {

/// Clouds, ripples, falling water and motes, for the frame's scenery.
void add_ambience(const Stage& stage);

/// Clouds that circle a body of that radius at the origin, and never come in front of it.
void add_circling_clouds(const Stage& stage, float radius);

}  // namespace snake3d::scene
