#include "snake3d/snake/view/snake_path.hpp"

#include <cmath>
#include <glm/gtc/constants.hpp>

#include "snake3d/scene/easing.hpp"

namespace snake3d::snake {
namespace {

constexpr float swerve_seconds = 0.07F;

/// The tail's tip trails this far behind its share of the step, so that a short snake has one.
constexpr float tail_trail = 0.42F;

/// The head's arc when `progress` of a step has passed.
float arc_of(float progress, int step, bool blocked) {
    if (step == 0) {  // The first step sets off from the centre.
        return blocked ? 0.5F : 0.5F + progress * (0.25F + 0.25F * progress);
    }
    return blocked ? scene::ease_out(progress) / 2 : progress;
}

/// A lunge at the obstacle, and a rebound.
float recoil(float age) {
    constexpr float lifetime = 0.45F;
    const float t = scene::clamp01(age / lifetime);
    return 0.24F * std::sin(glm::two_pi<float>() * std::sqrt(t)) * (1 - t / 2);
}

float quarters_of(Turn turn) {
    return turn == Turn::left ? -1.0F : static_cast<float>(turn);
}

/// How far the head has swung toward its exit, in clockwise quarters.
float yaw_at(const Segment& segment, float arc) {
    return quarters_of(segment.turn) * scene::ease_out(arc / 0.65F);
}

/// In by one side, through the centre, and out by another.
Transform point_in(const Board& board, const Segment& segment, float arc) {
    const Heading heading = arc <= 0.5F ? segment.heading : turned(segment.heading, segment.turn);
    Transform transform = transform_of(board, {segment.cell, heading});
    transform.at += transform.forward() * (arc - 0.5F);
    return transform;
}

Join join_of(const Board& board, Cell from, Cell to, Heading leaving) {
    const Spot a = board.spot_of(from);
    const Spot b = board.spot_of(to);
    if (board.ground_of(from) != board.ground_of(to)) return Join::bend;
    if (board.solid() != nullptr) return Join::flush;
    return base::Point{b.x - a.x, b.y - a.y} == offset(leaving) ? Join::flush : Join::jump;
}

}  // namespace

SnakePath::SnakePath(const Round& round, int snake, double now, bool glides)
    : board_(*round.state().board), snake_(round.state().snakes[snake]), glides_(glides) {
    const Course course = round.course(snake);
    head_ = course.through;
    if (!course.blocked) next_ = round.state().ahead(snake, head_.turn);
    tail_arc_ = centre_arc(snake_.length() - 1) - tail_trail;
    if (!glides) return;

    const int step = round.game().steps();
    const Moments& moments = round.moments(snake);
    float tail_travel = 0.5F;
    if (snake_.crash) {
        const float age = moments.crashed_at ? now - scene::seconds_at(*moments.crashed_at) : 1;
        head_arc_ += recoil(age);
    } else if (round.game().over()) {
        tail_travel = head_arc_ =
            scene::ease_out((now - scene::seconds_at(round.stepped_at())) / 0.2F) / 2;
    } else {
        const float ticks_on = now * base::ticks_per_second - round.ticks();
        const float progress = (round.progress() + round.pace() * ticks_on) / Round::step_length;
        // A step may fall due between ticks; running a little past the cell hides the wait.
        const float most = round.progress() < Round::step_length ? 1.1F : 1;
        head_arc_ = arc_of(std::clamp(progress, 0.0F, most), step, course.blocked);
        const bool about_to_eat = next_ && next_->cell == round.state().food();
        tail_travel = about_to_eat ? std::min(head_arc_, 1.0F) : head_arc_;
    }
    for (const auto& swerve : moments.swerves) {
        if (swerve && step - swerve->step <= 1)
            smooth(*swerve, now - scene::seconds_at(swerve->tick));
    }
    tail_travel += tail_lag_;

    // A tail that stayed put waits at its cell's exit, where the next step takes it up.
    if (snake_.just_grew()) tail_travel = 1 + std::min(tail_travel, 0.0F);
    tail_arc_ += tail_travel - 0.5F;
}

void SnakePath::smooth(const Swerve& swerve, float age) {
    const float left = 1 - scene::ease_out(age / swerve_seconds);
    const float progress = static_cast<float>(swerve.progress) / Round::step_length;
    const float before = arc_of(progress, swerve.step, swerve.from.blocked);
    const float after = arc_of(progress, swerve.step, swerve.to.blocked);
    // A head that was held back catches up along the line; all else is a drift off it.
    const float on_line = std::min(before, after);
    head_arc_ += left * (on_line - after);
    if (!swerve.tail_stays) tail_lag_ += left * (before - after);
    drift_ += left * (point_in(board_, swerve.from.through, before).at -
                      point_in(board_, swerve.to.through, on_line).at);
    yaw_lag_ += left * (yaw_at(swerve.from.through, before) - yaw_at(swerve.to.through, before));
}

int SnakePath::index_at(float arc) const {
    const int last = snake_.length() - (snake_.vacated ? 0 : 1);
    return std::clamp(static_cast<int>(std::ceil(-arc)), 0, last);
}

const Segment& SnakePath::segment(int index) const {
    if (index == 0) return head_;
    return index < snake_.length() ? snake_.body[index] : *snake_.vacated;
}

Transform SnakePath::along(int index, float arc) const {
    if (index >= 0) return point_in(board_, segment(index), arc + index);
    return point_in(board_, {next_->cell, next_->heading}, arc - 1);
}

Join SnakePath::join_ahead(int index) const {
    if (index == 0 && !next_) return Join::flush;
    const Segment& from = segment(index);
    return join_of(board_, from.cell, index == 0 ? next_->cell : segment(index - 1).cell,
                   turned(from.heading, from.turn));
}

Transform SnakePath::head_in(int index) const {
    Transform head = along(index, head_arc_);
    head.at += drift_;
    if (index < 0) return head;

    const Segment& through = segment(index);
    const float arc = head_arc_ + index;
    // A crashed head faces what it hit, wherever its recoil has taken it.
    const float swung = glides_ && !snake_.crash ? yaw_at(through, arc) : quarters_of(through.turn);
    const Transform entering = transform_of(board_, {through.cell, through.heading});
    head.facing = entering.facing * scene::clockwise(swung + yaw_lag_);

    // Half of the roll over an edge is made on each side of it.
    const bool leaving = arc > 0.5F;
    if (leaving ? join_ahead(index) == Join::bend
                : index < snake_.length() && join_ahead(index + 1) == Join::bend) {
        const float share = std::pow(2 * arc - 1, 3.0F);
        const glm::vec3 axis = along(index, head_arc_).facing * glm::vec3{-1, 0, 0};
        head.facing = glm::angleAxis(share * glm::quarter_pi<float>(), axis) * head.facing;
    }
    return head;
}

}  // namespace snake3d::snake
