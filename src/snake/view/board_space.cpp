#include "snake3d/snake/view/board_space.hpp"

#include <glm/gtc/constants.hpp>

#include "snake3d/snake/rules/cube.hpp"

namespace snake3d::snake {
namespace {

glm::vec3 vector_of(const Axis& axis) {
    return {axis[0], axis[1], axis[2]};
}

const glm::quat& facing_on(int face, Heading heading) {
    static const auto table = [] {
        std::array<glm::quat, faces.size() * 4> facings{};
        for (int i = 0; i < std::ssize(facings); ++i) {
            facings[i] = scene::facing_of(vector_of(direction_of(i / 4, all_headings[i % 4])),
                                          vector_of(faces[i / 4].normal));
        }
        return facings;
    }();
    return table[face * 4 + static_cast<int>(heading)];
}

}  // namespace

Transform transform_of(const Board& board, Pose pose) {
    return {vector_of(board.in_scene(board.place_of(pose.cell)) - faces[pose.face].normal) / 2.0F,
            facing_on(pose.face, pose.heading)};
}

glm::vec3 centre_of(base::Size board, base::Point corner, base::Size span) {
    return {corner.x + (span.width - board.width) / 2.0F, 0,
            corner.y + (span.height - board.height) / 2.0F};
}

}  // namespace snake3d::snake
