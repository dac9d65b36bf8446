#include "snake3d/autopilot/pilot.hpp"

#include "snake3d/autopilot/forage.hpp"

namespace snake3d::autopilot {

snake::Turn Pilot::choose(const snake::Position& position, int snake) {
    path_.clear();
    const Habits habits{.enough_room = position.board->cell_count(), .minds_heads = true};
    for (const snake::Pose pose : forage(position, snake, habits)) {
        if (path_.size() < 400) path_.push_back(pose.cell);
    }
    return path_.empty() ? snake::Turn::none : turn_onto(position, snake, path_.front()).value();
}

}  // namespace snake3d::autopilot
