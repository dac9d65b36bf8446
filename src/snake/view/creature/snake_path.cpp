#include "snake3d/snake/view/creature/snake_path.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "snake3d/scene/frame/easing.hpp"

namespace snake3d::snake {
namespace {

using scene::clamp01;
using scene::ease_in_out;
using scene::ease_out;

constexpr float swerve_seconds = 0.08F;
constexpr float dive_length = 0.62F;
constexpr float far_off = 1e6F;

/// The tail's tip trails this far behind its share of the step, so that a short snake has one.
constexpr float tail_trail = 0.42F;

/// The head's arc when `progress` of a step has passed.
float arc_of(float progress, bool from_centre, bool blocked) {
    if (from_centre) return blocked ? 0.5F : 0.5F + progress * (0.25F + 0.25F * progress);
    return blocked ? ease_out(progress) / 2 : progress;
}

/// A lunge at the obstacle, and a bounce that leaves the head a little way off it.
float recoil(float age) {
    return 0.3F * scene::pulse(age / 0.12F) - 0.2F * scene::overshoot((age - 0.08F) / 0.4F);
}

/// How far the head is turned beyond the spine, in clockwise quarters.
float lead_of(const Board& board, const Course& course, float arc) {
    const float swung = ease_out(arc / (course.blocked ? 0.5F : 0.8F));
    const bool climbs = board.bend(course.through.leaving()).pitch_ups > 0;
    return quarters_of(course.through.turn) * (swung - clamp01(arc)) * (climbs ? 0.4F : 1);
}

/// Whether the last step put the head somewhere new.
bool was_displaced(const Round& round, int snake) {
    return std::ranges::any_of(round.recent(), [&](const TimedEvent& timed) {
        const Event::Kind kind = timed.event.kind;
        return timed.tick == round.stepped_at() && timed.event.snake == snake &&
               (kind == Event::Kind::jumped || kind == Event::Kind::swapped);
    });
}

}  // namespace

float SnakePath::Stretch::emergence(float arc) const {
    return ease_out(std::min(front - arc, arc - back) / dive_length);
}

SnakePath::SnakePath(const Round& round, int snake, double now)
    : board_(*round.state().board),
      snake_(round.state().snakes[snake]),
      course_(round.course(snake)) {
    const Item* under = round.state().item_at(snake_.head().cell);
    if (round.game().winner() == snake && under != nullptr && under->kind == ItemKind::burrow &&
        !under->locked)
        burrowed_ = now - scene::seconds_at(round.stepped_at());
    if (!course_.blocked && !round.game().over()) next_ = segment_after(board_, course_.through);
    follow_clock(round, snake, now);
    if (round.game().rules().twists.has(Twist::peaceful)) pile_up(round.state());
}

void SnakePath::follow_clock(const Round& round, int snake, double now) {
    const int step = round.game().steps();
    const Moments& moments = round.moments(snake);
    const float since_step = now - scene::seconds_at(round.stepped_at());
    const bool displaced = was_displaced(round, snake);
    const bool from_centre = step == 0 || snake_.waiting || displaced;
    if (snake_.crash) {
        head_arc_ += recoil(moments.crashed_at ? now - scene::seconds_at(*moments.crashed_at) : 1);
    } else if (burrowed_) {
        const float t = clamp01(since_step / burrow_seconds);
        tail_travel_ = head_arc_ = 2 * t + snake_.length() * t * t;
    } else if (round.game().over()) {
        tail_travel_ = head_arc_ = ease_out(since_step / 0.2F) / 2;
    } else {
        const float ticks_on =
            round.hold_left() > 0 ? 0 : now * base::ticks_per_second - round.ticks();
        const float progress = (round.progress() + round.pace() * ticks_on) / Round::step_length;
        // A step may fall due between ticks; running a little past the cell hides the wait.
        const float most = round.progress() < Round::step_length ? 1.1F : 1;
        head_arc_ = arc_of(std::clamp(progress, 0.0F, most), from_centre, course_.blocked);
        if (displaced) head_arc_ -= (1 - ease_out(since_step / 0.16F)) / 2;
        const bool about_to_eat = next_ && round.state().has_food_at(next_->cell);
        tail_travel_ = about_to_eat ? std::min(head_arc_, 1.0F) : head_arc_;
    }
    for (const auto& swerve : moments.swerves) {
        if (!swerve || step - swerve->step > 1) continue;
        const bool moved_on = swerve->step < step && !snake_.crash && !snake_.waiting;
        if (moved_on && displaced) continue;
        smooth(*swerve, moved_on ? 1 : 0, moved_on ? swerve->step == 0 : from_centre,
               now - scene::seconds_at(swerve->tick));
    }

    // A tail that stayed put waits at its cell's exit, where the next step takes it up.
    if (snake_.just_grew() && !burrowed_) tail_travel_ = 1 + std::min(tail_travel_, 0.0F);
    tail_arc_ = tail_travel_ + 1 - snake_.length() - tail_trail;
}

void SnakePath::smooth(const Swerve& swerve, int index, bool from_centre, float age) {
    const float left = 1 - ease_out(age / swerve_seconds);
    if (left <= 0) return;
    const float progress = static_cast<float>(swerve.progress) / Round::step_length;
    const float before = arc_of(progress, from_centre, swerve.from.blocked);
    const float after = arc_of(progress, from_centre, swerve.to.blocked);
    // A head that was held back catches up along the line; all else is a drift off it.
    const float on_line = std::min(before, after);
    head_arc_ += left * (on_line - after);
    if (!swerve.tail_stays) tail_travel_ += left * (before - after);
    const auto curve = [&](const Course& course) {
        return CellCurve{course.through, curve_of(index).behind,
                         segment_after(board_, course.through)};
    };
    drifts_.push_back({index, curve(swerve.from), curve(swerve.to), before, on_line, left});
    yaw_lag_ += left * (lead_of(board_, swerve.from, before) - lead_of(board_, swerve.to, on_line));
}

/// Whoever came to a cell last lies on top, and sinks as the tail below draws out.
void SnakePath::pile_up(const State& state) {
    struct Lying {
        const Snake* snake;
        int index;
    };
    std::unordered_multimap<Cell, Lying> lying;
    for (const Snake& snake : state.snakes) {
        for (int i = 0; i < snake.length(); ++i)
            lying.emplace(snake.body[i].cell, Lying{&snake, i});
    }
    lifts_.assign(last_index() + 3, 0);
    for (int index = next_ ? -1 : 0; index < snake_.length(); ++index) {
        float layers = 0;
        const auto [begin, end] = lying.equal_range(segment(index).cell);
        for (auto found = begin; found != end; ++found) {
            const auto [other, at] = found->second;
            const float from_tail =
                other == &snake_ ? -at - tail_arc_ : other->length() - 1 - at - head_arc_;
            if (at > index || (at == index && other < &snake_))
                layers += ease_in_out(from_tail / 1.5F);
        }
        lifts_[index + 1] = 1.6F * spine_height * std::min(layers, 2.0F);
    }
}

float SnakePath::lift_at(int index, float t) const {
    const float here = lifts_[index + 1];
    const float beside = lifts_[std::max(0, t > 0.5F ? index : index + 2)];
    // The climb runs from the middle of the lower cell to the middle of the higher one.
    return glm::mix(
        std::min(here, beside), std::max(here, beside),
        ease_out(ease_in_out(here < beside ? std::abs(t - 0.5F) : 1 - std::abs(t - 0.5F))));
}

const Segment& SnakePath::segment(int index) const {
    if (index <= 0) return index == 0 ? course_.through : next_.value();
    return index < snake_.length() ? snake_.body[index] : snake_.vacated.value();
}

CellCurve SnakePath::curve_of(int index) const {
    CellCurve curve{segment(index)};
    if (index < last_index()) curve.behind = segment(index + 1);
    curve.ahead = index > 0 ? segment(index - 1) : segment_after(board_, curve.segment);
    return curve;
}

bool SnakePath::is_straight(int index) const {
    if (index < 1 || index >= last_index()) return false;
    const Segment& here = segment(index);
    const auto in_line = [&](const Segment& other) {
        return other.face == here.face && other.heading == here.heading;
    };
    const bool level = lifts_.empty() || lifts_[index] + lifts_[index + 1] + lifts_[index + 2] == 0;
    return level && here.turn == Turn::none && in_line(segment(index - 1)) &&
           segment(index + 1).face == here.face;
}

std::vector<SnakePath::Stretch> SnakePath::stretches() const {
    std::vector<Stretch> all{{next_ ? -1 : 0, 0, burrowed_ ? 0.06F + dive_length : far_off}};
    for (int index = all[0].first; index < last_index(); ++index) {
        const Segment& behind = segment(index + 1);
        if (are_joined(board_, behind, segment(index))) continue;
        // Out of paired food it rises within the cell; out of a portal, before it.
        const auto entered = board_.next(behind.leaving());
        const bool by_food = entered && entered->cell != segment(index).cell;
        all.back().last = index;
        all.back().back = -index - (by_food ? 0.1F : dive_length);
        all.push_back({index + 1, 0, dive_length - index});
    }
    all.back().last = last_index();
    all.back().back = -far_off;
    return all;
}

Transform SnakePath::along(const Stretch& stretch, float arc) const {
    const int index = std::clamp(static_cast<int>(std::ceil(-arc)), stretch.first, stretch.last);
    Transform spine = curve_of(index).at(board_, arc + index);
    for (const Drift& drift : drifts_) {
        const float t = arc + drift.index;
        if (t <= 0 || drift.index > stretch.last || drift.index < stretch.first) continue;
        const float share = t < drift.to_arc ? t / drift.to_arc : 1;
        const Transform from = drift.from.at(board_, share * drift.from_arc);
        const Transform to = drift.to.at(board_, share * drift.to_arc);
        spine.at += drift.left * (from.at - to.at);
        spine.facing = glm::slerp(
            spine.facing, from.facing * glm::conjugate(to.facing) * spine.facing, drift.left);
    }
    if (!lifts_.empty()) {
        const float t = clamp01(arc + index);
        const float slope = (lift_at(index, t + 0.01F) - lift_at(index, t - 0.01F)) / 0.02F;
        spine.at += spine.up() * lift_at(index, t);
        spine.facing *= scene::pitched_up(0.45F * std::atan(slope));
    }

    const float sunk = 1 - stretch.emergence(arc);
    if (sunk > 0) {
        spine.at -= spine.up() * sunk * 1.6F * spine_height;
        spine.facing *= scene::pitched_up(stretch.front - arc < arc - stretch.back ? -0.7F * sunk
                                                                                   : 0.7F * sunk);
    }
    return spine;
}

Transform SnakePath::head_in(const Stretch& stretch) const {
    Transform head = along(stretch, burrowed_ ? std::min(head_arc_, stretch.front) : head_arc_);
    if (stretch.first > 0 || stretch.last < 0) return head;
    // A crashed head faces what it hit, wherever its recoil has taken it.
    const float lead = snake_.crash ? lead_of(board_, course_, 0.5F) * 2 * (1 - head_arc_)
                                    : lead_of(board_, course_, head_arc_);
    head.facing *= scene::clockwise(lead + yaw_lag_);
    return head;
}

Transform SnakePath::head() const {
    // Its own cell and any joined neighbours, with no dive.
    const bool joined_behind = last_index() > 0 && are_joined(board_, segment(1), segment(0));
    const bool joined_ahead = next_ && are_joined(board_, segment(0), *next_);
    const Stretch near{joined_ahead ? -1 : 0, joined_behind ? 1 : 0, far_off, -far_off};
    return burrowed_ ? along(near, std::min(head_arc_, 0.5F)) : head_in(near);
}

}  // namespace snake3d::snake
