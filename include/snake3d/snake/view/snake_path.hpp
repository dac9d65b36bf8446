// The line along which a snake is drawn at one instant.
#pragma once

#include "snake3d/snake/rules/round.hpp"
#include "snake3d/snake/view/board_space.hpp"

namespace snake3d::snake {

/// How two consecutive cells meet.
enum class Join : std::uint8_t { flush, bend, jump };

/// A place on the line is an *arc*, in cells. The head's cell runs from 0, where it was entered,
/// through its centre to 1, where it will be left; the cell behind it from -1 to 0, and so on.
class SnakePath {
public:
    /// `now` is the round's clock in seconds. Without `glides`, the snake moves cell by cell.
    SnakePath(const Round& round, int snake, double now, bool glides);

    float head_arc() const { return head_arc_; }
    float tail_arc() const { return tail_arc_; }

    /// The segment that holds an arc, from 0 for the head's, and the arc of a segment's centre.
    int index_at(float arc) const;
    static float centre_arc(int index) { return 0.5F - index; }

    /// One past the tail is the cell that it has just left.
    const Segment& segment(int index) const;

    /// The point of a segment's own path at `arc`, which may lie a little outside the segment.
    Transform along(int index, float arc) const;

    /// How a segment meets the one ahead of it; for the head's, the cell that it is making for.
    Join join_ahead(int index) const;

    /// The head as drawn from a segment: it swings round turns and rolls over the cube's edges.
    Transform head_in(int index) const;

    /// Where the head is making for, if nothing blocks it.
    std::optional<Pose> next() const { return next_; }

private:
    void smooth(const Swerve& swerve, float age);

    const Board& board_;
    const Snake& snake_;
    Segment head_;
    std::optional<Pose> next_;
    bool glides_;
    float head_arc_ = 0.5F;
    float tail_arc_ = 0;
    glm::vec3 drift_{0};  // What is left of the head's old course after a late turn.
    float yaw_lag_ = 0;
    float tail_lag_ = 0;
};

}  // namespace snake3d::snake
