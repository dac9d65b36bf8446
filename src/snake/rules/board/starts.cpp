#include "snake3d/snake/rules/board/starts.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <utility>

#include "snake3d/snake/rules/board/reach.hpp"

namespace snake3d::snake {
namespace {

constexpr int clear_run = 5;

/// The steps, up to `most`, that a head takes straight on before any bend or wall.
int level_run(const Board& board, Pose pose, int most) {
    const Int3 forward = direction_of(pose.face, pose.heading);
    for (int steps = 0; steps < most; ++steps) {
        const auto to = board.next(pose);
        if (!to || to->face != pose.face ||
            board.place_of(to->cell) != board.place_of(pose.cell) + forward) {
            return steps;
        }
        pose = *to;
    }
    return most;
}

/// The steps, up to `clear_run`, that it takes with no turn before it meets anything `taken`.
int safe_run(const Board& board, Pose pose, const std::vector<bool>& taken) {
    for (int steps = 0; steps < clear_run; ++steps) {
        const auto to = board.next(pose);
        if (!to || taken[to->cell]) return steps;
        pose = *to;
    }
    return clear_run;
}

/// The first of the poses on `grounds` that a snake fits in and that `rate` puts highest.
template <class Rate>
std::optional<Pose> best_head(const Board& board, const std::vector<Pose>& grounds, Rate rate) {
    std::optional<Pose> best;
    decltype(rate(Pose{}, Pose{})) best_rating{};
    for (const Pose ground : grounds) {
        for (const Heading heading : all_headings) {
            const Pose head{ground.cell, heading, ground.face};
            const auto tail = tail_behind(board, head);
            if (!tail) continue;
            const auto rating = rate(head, *tail);
            if (best && rating <= best_rating) continue;
            best = head;
            best_rating = rating;
        }
    }
    return best;
}

std::vector<Pose> largest_surface(const Board& board) {
    Flood flood(board);
    std::vector<Pose> largest;
    for (Cell cell = 0; cell < board.cell_count(); ++cell) {
        std::vector<Pose> surface = flood.spread({{cell, Heading::up, board.ground_of(cell)}});
        if (surface.size() > largest.size()) largest = std::move(surface);
    }
    return largest;
}

/// As far as can be from the other heads, among the places with a safe run.
std::optional<Pose> rival_head(const Board& board, const std::vector<Pose>& heads,
                               const std::vector<bool>& taken) {
    std::vector<Pose> grounds = Flood(board).spread(heads);
    std::ranges::reverse(grounds);
    const auto rate = [&](Pose head, Pose tail) {
        return taken[head.cell] || taken[tail.cell] ? -1 : safe_run(board, head, taken);
    };
    const auto head = best_head(board, grounds, rate);
    return head && rate(*head, tail_behind(board, *head).value()) >= 0 ? head : std::nullopt;
}

}  // namespace

std::optional<Pose> tail_behind(const Board& board, Pose head) {
    const auto behind = board.next(opposite(head));
    if (!behind || behind->cell == head.cell || board.next(opposite(*behind)) != head) {
        return std::nullopt;
    }
    return opposite(*behind);
}

std::optional<Start> best_start(const Board& board) {
    const auto head = best_head(board, largest_surface(board), [&](Pose pose, Pose /*tail*/) {
        const auto room = [&](Turn turn) { return level_run(board, turned(pose, turn), 2); };
        const Int3 at = board.in_scene(board.place_of(pose.cell));
        const int run = level_run(board, pose, clear_run);
        const int openness = run + level_run(board, opposite(pose), 1) +
                             std::min(room(Turn::left), room(Turn::right));
        // A model is first seen upright if the snake starts on top, which is worth a shorter run.
        const bool on_top = pose.face == 0 && run >= 2;
        return std::tuple(on_top, openness, at.y, -std::abs(at.x) - std::abs(at.z));
    });
    if (!head) return std::nullopt;
    return Start{board.spot_of(head->cell), head->heading, head->face};
}

std::vector<Pose> starting_heads(const Board& board, int count) {
    const Level& level = board.level();
    std::vector<Pose> heads;
    for (const Start& start : level.starts) {
        if (std::ssize(heads) < count) heads.push_back(board.pose_of(start));
    }
    if (board.solid() == nullptr || std::ssize(heads) == count) return heads;

    std::vector<bool> taken = cells_in_play(board, heads);
    taken.flip();
    for (const auto& item : {level.burrow, level.gem}) {
        if (item) taken[board.cell_at(*item)] = true;
    }
    while (std::ssize(heads) < count) {
        for (const Pose head : heads) {
            taken[head.cell] = taken[tail_behind(board, head).value().cell] = true;
        }
        // Its own two cells, and one for food.
        if (std::ranges::count(taken, false) < 3) break;
        const auto head = rival_head(board, heads, taken);
        if (!head) break;
        heads.push_back(*head);
    }
    return heads;
}

}  // namespace snake3d::snake
