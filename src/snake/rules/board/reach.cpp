#include "snake3d/snake/rules/board/reach.hpp"

#include <algorithm>
#include <limits>
#include <optional>

namespace snake3d::snake {
namespace {

/// Tarjan's strongly connected components, over the poses that a head can be steered through.
/// It keeps its own stack, as a path can be a million poses long.
class Circuits {
public:
    explicit Circuits(const Board& board)
        : board_(board), low_(board.pose_count()), on_any_(board.cell_count()) {}

    void search_from(Pose start) {
        if (low(start) == unseen) enter(start);
        while (!path_.empty()) {
            Visit& visit = path_.back();
            if (visit.turns_tried == std::ssize(all_turns)) {
                leave();
            } else if (const auto to = steer(visit, all_turns[visit.turns_tried++])) {
                if (low(*to) == unseen) {
                    enter(*to);
                } else {
                    low(visit.pose) = std::min(low(visit.pose), low(*to));
                }
            }
        }
    }

    /// The largest set of poses that all lead to each other.
    const std::vector<Pose>& largest() const { return largest_; }
    /// For each cell, whether it is in any such set.
    const std::vector<bool>& on_any() const { return on_any_; }

private:
    static constexpr int unseen = 0;
    static constexpr int closed = std::numeric_limits<int>::max();

    struct Visit {
        Pose pose;
        int depth = 0;  ///< Its place in `open_`, from 1.
        int turns_tried = 0;
    };

    int& low(Pose pose) { return low_[board_.pose_index(pose)]; }

    std::optional<Pose> steer(const Visit& from, Turn turn) const {
        const auto to = board_.next(turned(from.pose, turn));
        const auto neck = board_.next(opposite(from.pose));
        return to && neck && to->cell == neck->cell ? std::nullopt : to;
    }

    void enter(Pose pose) {
        open_.push_back(pose);
        low(pose) = static_cast<int>(open_.size());
        path_.push_back({pose, low(pose)});
    }

    void leave() {
        const Visit visit = path_.back();
        path_.pop_back();
        if (low(visit.pose) < visit.depth) {
            low(path_.back().pose) = std::min(low(path_.back().pose), low(visit.pose));
            return;
        }
        const auto first = open_.begin() + visit.depth - 1;
        if (open_.end() - first > std::max<std::ptrdiff_t>(std::ssize(largest_), 1)) {
            largest_.assign(first, open_.end());
        }
        std::for_each(first, open_.end(), [&](Pose pose) {
            low(pose) = closed;
            if (open_.end() - first > 1) on_any_[pose.cell] = true;
        });
        open_.erase(first, open_.end());
    }

    const Board& board_;
    std::vector<int> low_;
    std::vector<bool> on_any_;
    std::vector<Visit> path_;
    std::vector<Pose> open_;
    std::vector<Pose> largest_;
};

}  // namespace

std::vector<Pose> Flood::spread(const std::vector<Pose>& origins) {
    std::vector<Pose> found;
    const auto add = [&](Pose pose) {
        pose.heading = Heading::up;
        if (!seen_[board_.pose_index(pose)]) found.push_back(pose);
        seen_[board_.pose_index(pose)] = true;
    };
    std::ranges::for_each(origins, add);
    for (std::size_t done = 0; done < found.size();) {
        const Pose from = found[done++];
        for (const Heading heading : all_headings) {
            if (const auto to = board_.next({from.cell, heading, from.face})) add(*to);
        }
    }
    return found;
}

std::vector<bool> reachable_cells(const Board& board, const std::vector<Pose>& origins) {
    std::vector<bool> reached(board.cell_count());
    for (const Pose pose : Flood(board).spread(origins)) reached[pose.cell] = true;
    return reached;
}

std::vector<bool> cells_in_play(const Board& board, const std::vector<Pose>& heads) {
    const Level& level = board.level();
    if (!level.solid && level.walls.empty()) return reachable_cells(board, heads);
    Circuits circuits(board);
    if (!level.solid) {
        for (const Pose head : heads) circuits.search_from(head);
        const auto taken = 2 * std::ssize(heads) + level.burrow.has_value() + level.gem.has_value();
        const bool has_room = std::ranges::count(circuits.on_any(), true) > taken;
        return has_room ? circuits.on_any() : reachable_cells(board, heads);
    }
    circuits.search_from(heads.front());
    std::vector<bool> in_play(board.cell_count());
    for (const Pose pose : circuits.largest()) in_play[pose.cell] = true;
    return in_play;
}

}  // namespace snake3d::snake
