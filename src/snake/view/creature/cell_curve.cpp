#include "snake3d/snake/view/creature/cell_curve.hpp"

#include <glm/gtc/constants.hpp>

namespace snake3d::snake {
namespace {

using glm::vec3;

/// The spine on the side of a cell that `pose` faces (`side` 1) or has its back to (-1).
Transform on_side(const Board& board, Pose pose, float side) {
    Transform spine = transform_of(board, pose);
    spine.at += spine.facing * vec3{0, spine_height, -side / 2};
    return spine;
}

/// Where two cells meet. Each makes half of a roll, or of the bend over an edge.
Transform between(const Transform& leaving, const Transform& entering) {
    Transform joint{(leaving.at + entering.at) / 2.0F,
                    glm::slerp(leaving.facing, entering.facing, 0.5F)};
    const bool over_an_edge = glm::dot(leaving.forward(), entering.forward()) < 0.5F;
    if (over_an_edge) joint.at += joint.up() * spine_height * 0.36F;
    return joint;
}

Transform middle_of(const Transform& entry, const Transform& exit, Turn turn, int pitch_ups) {
    // A flat turn is a quarter circle, and a climb reaches further into its corner.
    const float reach = 0.1036F + 0.05F * pitch_ups * pitch_ups;
    Transform middle{(entry.at + exit.at) / 2.0F + (entry.forward() - exit.forward()) * reach,
                     entry.facing * scene::clockwise(quarters_of(turn) / 2)};
    if (pitch_ups == 0) return middle;
    const vec3 up = middle.facing * scene::pitched_up(pitch_ups * 0.5F) * vec3{0, 1, 0};
    middle.facing = scene::facing_of(glm::normalize(exit.at - entry.at), up);
    return middle;
}

Transform cubic(const Transform& from, const Transform& to, float t) {
    const float handle = 0.338F * glm::distance(from.at, to.at);
    const float s = 1 - t;
    return {from.at * (s * s * (1 + 2 * t)) + to.at * (t * t * (1 + 2 * s)) +
                (from.forward() * s - to.forward() * t) * (3 * s * t * handle),
            glm::slerp(from.facing, to.facing, t)};
}

Transform ahead_of(Transform transform, float distance) {
    transform.at += transform.forward() * distance;
    return transform;
}

}  // namespace

bool are_joined(const Board& board, const Segment& behind, const Segment& ahead) {
    const Pose leaving = behind.leaving();
    const Int3 step = board.place_of(ahead.cell) - board.place_of(behind.cell);
    if (step == direction_of(leaving.face, leaving.heading)) return true;
    const auto next = board.next(leaving);
    return next && next->cell == ahead.cell && board.bend(leaving).move != Move::jump;
}

std::optional<Segment> segment_after(const Board& board, const Segment& from) {
    const auto next = board.next(from.leaving());
    if (!next) return std::nullopt;
    return Segment{next->cell, next->heading, Turn::none, next->face};
}

Transform CellCurve::at(const Board& board, float t) const {
    const Bend bend = board.bend(segment.leaving());
    Transform entry = on_side(board, segment.entering(), -1);
    Transform exit = on_side(board, bend.leaving, 1);
    const Transform middle = middle_of(entry, exit, segment.turn, bend.pitch_ups);
    if (t == 0.5F) return middle;

    const bool may_bend = board.solid() != nullptr;
    if (t < 0.5F) {
        if (may_bend && behind && are_joined(board, *behind, segment))
            entry = between(on_side(board, board.bend(behind->leaving()).leaving, 1), entry);
        return t <= 0 ? ahead_of(entry, t) : cubic(entry, middle, 2 * t);
    }
    if (may_bend && ahead && are_joined(board, segment, *ahead))
        exit = between(exit, on_side(board, ahead->entering(), -1));
    return t >= 1 ? ahead_of(exit, t - 1) : cubic(middle, exit, 2 * t - 1);
}

}  // namespace snake3d::snake
