// What a camera can see of a board, past the blocks of its solid.
#pragma once

#include "snake3d/scene/frame/frame.hpp"
#include "snake3d/snake/rules/round.hpp"
#include "snake3d/snake/view/board/board_space.hpp"

namespace snake3d::snake {

/// The middle of the first snake's head as it is drawn. `now` is the round's clock in seconds.
glm::vec3 head_middle(const Round& round, double now);

/// The hole that shows `point` from `eye`. It opens smoothly as blocks near the line of sight.
scene::Cutaway cutaway_for(const Board& board, glm::vec3 eye, glm::vec3 point);

class Sight {
public:
    /// Takes the frame's size, camera and cutaway.
    Sight(const Board& board, const scene::Frame& frame);

    /// Whether a point is in the window, with no block before it that is not cut away.
    bool shows(glm::vec3 point) const;
    bool shows(Cell cell) const { return shows(centre_of(*board_, cell)); }

    /// The way in which a small move from a point goes on screen: x right and y down, of length 1.
    glm::vec2 direction(glm::vec3 from, glm::vec3 move) const;

private:
    bool is_cut_away(glm::vec3 point, glm::vec3 normal) const;

    const Board* board_;
    scene::ViewProjection projection_;
    scene::Rect window_;
    glm::vec3 eye_;
    scene::Cutaway cutaway_;
};

}  // namespace snake3d::snake
