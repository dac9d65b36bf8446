#include "snake3d/snake/view/board/board_space.hpp"

#include <array>

namespace snake3d::snake {
namespace {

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

Transform ground_under(const Board& board, Cell cell) {
    return transform_of(board, {cell, Heading::up, board.ground_of(cell)});
}

Transform transform_beyond(const Board& board, Pose pose) {
    const Grip grip = board.grip_of(pose);
    const Grip to = board.solid() != nullptr ? crawl(*board.solid(), grip).arriving
                                             : Grip{grip.at + grip.forward, grip.forward, grip.up};
    return {vector_of(board.in_scene(to.at) - to.up) / 2.0F,
            scene::facing_of(vector_of(to.forward), vector_of(to.up))};
}

glm::vec3 centre_of(const Board& board, Cell cell) {
    return vector_of(board.in_scene(board.place_of(cell))) / 2.0F;
}

}  // namespace snake3d::snake
