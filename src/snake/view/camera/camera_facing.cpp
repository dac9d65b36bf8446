#include "camera_facing.hpp"

#include <algorithm>
#include <glm/gtc/constants.hpp>
#include <vector>

#include "snake3d/scene/camera/camera.hpp"
#include "snake3d/snake/view/board/board_space.hpp"

namespace snake3d::snake {
namespace {

using glm::quat;

constexpr float steps_ahead = 8;

/// Of each turn. A key may come at any moment, and a turn in this cell leaves the least time.
constexpr float chance_of_turn_now = 0.22F;
constexpr float chance_of_turn_later = 0.12F;
constexpr float least_chance = 0.005F;

/// One of the ways in which play may go on.
struct Branch {
    Pose pose;
    Heading bearing{};
    quat view{1, 0, 0, 0};
    float lead = 0;  ///< Steps until the head would leave that cell.
    float chance = 1;

    /// It rises gently and falls gently, so that no cell enters or leaves the mean with a jolt.
    float weight(float linger) const {
        const float nearness = 1 - lead / steps_ahead;
        return chance * (lead + linger) * nearness * nearness;
    }
};

/// In the angle between a floor and a wall, it looks into the angle.
quat view_of(const Board& board, Pose pose, Heading bearing) {
    pose.heading = rotated(pose.heading, -static_cast<int>(bearing));
    const Transform ground = transform_of(board, pose);
    Int3 outward;
    for (int face = 0; face < std::ssize(faces); ++face) {
        if (board.has_ground(pose.cell, face)) outward = outward + faces[face].normal;
    }
    const quat down = ground.facing * scene::looking(0, glm::half_pi<float>());
    return outward == Int3{} ? down : quat{ground.up(), glm::normalize(vector_of(outward))} * down;
}

/// At a wall or a portal, a branch stays where it is.
Branch stepped(const Board& board, Branch branch, Turn turn, float chance) {
    branch = {turned(branch.pose, turn), turned(branch.bearing, turn), branch.view, branch.lead + 1,
              branch.chance * chance};
    const auto next = board.next(branch.pose);
    if (!next || board.bend(branch.pose).move == Move::jump) return branch;
    branch.pose = *next;
    // A rotation has two quaternions. Taking the nearer tells over the top from round the bottom.
    const quat view = view_of(board, *next, branch.bearing);
    branch.view = glm::dot(view, branch.view) < 0 ? -view : view;
    return branch;
}

}  // namespace

CameraFacing camera_facing(const Round& round, Heading bearing) {
    const Board& board = *round.state().board;
    const Segment through = round.course(0).through;
    const float progress = static_cast<float>(round.progress()) / Round::step_length;
    std::vector<Branch> branches{{through.leaving(), bearing,
                                  view_of(board, through.leaving(), bearing),
                                  1 - std::min(progress, 1.0F)}};
    // The camera hardly trails a slow snake, and would turn from its cell before it had left it.
    const float linger = 3.0F / round.pace();
    const float chance_now = through.turn == Turn::none ? chance_of_turn_now : 0;
    quat sum{0, 0, 0, 0};
    float total = 0;
    for (std::size_t i = 0; i < branches.size(); ++i) {
        const Branch branch = branches[i];
        sum += branch.view * branch.weight(linger);
        total += branch.weight(linger);
        if (branch.lead + 1 >= steps_ahead) continue;
        const float aside = i == 0 ? chance_now : chance_of_turn_later;
        for (const Turn turn : all_turns) {
            const float chance = turn == Turn::none ? 1 - 2 * aside : aside;
            if (branch.chance * chance < least_chance) continue;
            branches.push_back(stepped(board, branch, turn, chance));
        }
    }
    const quat mean = glm::normalize(sum);
    glm::vec2 variance{0};
    for (const Branch& branch : branches) {
        const quat off = glm::conjugate(mean) * branch.view;
        variance += glm::vec2{off.x * off.x, off.y * off.y} * branch.weight(linger) / total;
    }
    return {mean, 2.0F * glm::sqrt(variance)};
}

}  // namespace snake3d::snake
