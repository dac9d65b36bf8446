#include "snake3d/view/board_space.hpp"

#include <glm/gtc/constants.hpp>

#include "snake3d/snake/cube.hpp"

namespace snake3d::view {
namespace {

glm::vec3 vector_of(const snake::Axis& axis) {
    return {axis[0], axis[1], axis[2]};
}

const glm::quat& facing_on(int face, snake::Heading heading) {
    static const auto table = [] {
        std::array<glm::quat, snake::faces.size() * 4> facings{};
        for (int i = 0; i < std::ssize(facings); ++i) {
            facings[i] =
                facing_of(vector_of(snake::direction_of(i / 4, snake::all_headings[i % 4])),
                          vector_of(snake::faces[i / 4].normal));
        }
        return facings;
    }();
    return table[face * 4 + static_cast<int>(heading)];
}

}  // namespace

Footing footing_of(const snake::Board& board, snake::Pose pose) {
    const snake::Spot spot = board.spot_of(pose.cell);
    return {board.shape() == snake::Shape::cube
                ? vector_of(snake::centre_of(spot, board.width())) / 2.0F
                : centre_of(board.level().size, {spot.x, spot.y}, {1, 1}),
            facing_on(spot.face, pose.heading)};
}

glm::vec3 centre_of(core::Size board, core::Point corner, core::Size span) {
    return {corner.x + (span.width - board.width) / 2.0F, 0,
            corner.y + (span.height - board.height) / 2.0F};
}

glm::quat facing_of(glm::vec3 forward, glm::vec3 up) {
    return glm::quatLookAt(forward, up);
}

glm::quat clockwise(float quarters) {
    return glm::angleAxis(-quarters * glm::half_pi<float>(), glm::vec3{0, 1, 0});
}

}  // namespace snake3d::view
