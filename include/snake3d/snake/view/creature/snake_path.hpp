// The line along which a snake is drawn at one instant.
#pragma once

#include <vector>

#include "snake3d/snake/rules/round.hpp"
#include "snake3d/snake/view/creature/cell_curve.hpp"

namespace snake3d::snake {

/// A place on the line is an *arc*, in cells. The head's cell runs from 0, where it was entered,
/// through its centre to 1, where it will be left; the cell behind it from -1 to 0, and so on.
class SnakePath {
public:
    /// Part of the line with no wrap or portal in it. At one of those it dives into the ground,
    /// so that stretches overlap a little in arc.
    struct Stretch {
        int first = 0;  ///< Its segments, from 0 for the head's; -1 is the one that it makes for.
        int last = 0;
        float front = 0;  ///< The arcs at which it has gone under, or far off if it does not.
        float back = 0;

        /// From 0 under the ground to 1 on it.
        float emergence(float arc) const;
    };

    /// `now` is the round's clock in seconds.
    SnakePath(const Round& round, int snake, double now);

    float head_arc() const { return head_arc_; }
    float tail_arc() const { return tail_arc_; }
    float length() const { return head_arc_ - tail_arc_; }

    /// The head, which looks into its turns. It moves smoothly except at a wrap or a portal.
    Transform head() const;

    /// Seconds since the head went into the burrow, if it has. The rest is in by `burrow_seconds`.
    std::optional<float> burrowed() const { return burrowed_; }
    static constexpr float burrow_seconds = 0.75F;

    /// From the head back.
    std::vector<Stretch> stretches() const;

    /// A point of the spine, and the head as one stretch shows it.
    Transform along(const Stretch& stretch, float arc) const;
    Transform head_in(const Stretch& stretch) const;

    /// One past the tail is the cell that it has just left.
    const Segment& segment(int index) const;
    int last_index() const { return snake_.length() - (snake_.vacated ? 0 : 1); }
    const Board& board() const { return board_; }

    /// Whether the spine runs straight through a segment and into both its neighbours.
    bool is_straight(int index) const;

private:
    /// What is left of the head's old course after a late turn.
    struct Drift {
        int index = 0;
        CellCurve from;
        CellCurve to;
        float from_arc = 0;
        float to_arc = 0;
        float left = 0;
    };

    void follow_clock(const Round& round, int snake, double now);
    void smooth(const Swerve& swerve, int index, bool from_centre, float age);
    void pile_up(const State& state);
    float lift_at(int index, float t) const;
    CellCurve curve_of(int index) const;

    const Board& board_;
    const Snake& snake_;
    Course course_;
    std::optional<Segment> next_;
    std::optional<float> burrowed_;
    float head_arc_ = 0.5F;
    float tail_arc_ = 0;
    float tail_travel_ = 0.5F;  // Through this step, like the head's arc.
    float yaw_lag_ = 0;
    std::vector<Drift> drifts_;
    std::vector<float> lifts_;  // From segment -1 on, where peaceful bodies lie on each other.
};

}  // namespace snake3d::snake
