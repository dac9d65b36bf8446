#include "snake3d/snake/ai/beam.hpp"

#include <algorithm>

#include "snake3d/snake/ai/appraisal.hpp"

namespace snake3d::ai {
namespace {

/// Without a charge for each earlier visit to a cell, the beam mills about before a shut way.
constexpr int revisit_cost = 3 * step_cost;

/// A snake that ranks this far behind the best plan is dropped.
constexpr int hopeless_margin = 5 * step_cost;

/// Work is kept back for a way that is this much longer than expected.
constexpr int reserve_steps = 12;

/// The guide counts on cells that open up to this many steps late, since most ways do run late.
constexpr int guide_slack = 2;

/// A beam that has lost sight of the food moves its expected arrival by this much a step.
constexpr int longest_slip = 4;

constexpr int strict_merge_interval = 4;

// In units of work: about the time to walk one link of a cover.
constexpr int work_per_move = 24;
constexpr int work_per_child = 16;
constexpr int cells_copied_per_work = 16;

}  // namespace

Beam::Beam(const CycleCover& body, Cell food)
    : graph_(body.graph()),
      food_(food),
      length_(body.length()),
      guide_(graph_),
      outlook_(graph_),
      mender_(graph_),
      merger_(graph_),
      taken_(graph_) {
    guide_.set_body(body);
    guide_.measure_from_head();
    soonest_ = guide_[food];
    guide_.measure_to(food, Distances::unreached);
    crow_flight_ = guide_.all();
    work_ = 2 * guide_.work_per_measure();
}

void Beam::search(const CycleCover& start, const Sweep& sweep) {
    sweep_ = sweep;
    expected_arrival_ = sweep.arrival;
    guided_for_ = 0;
    visits_.assign(graph_.size(), 0);
    if (nodes_.empty()) nodes_.push_back({start});
    nodes_.front() = {start};
    width_ = 1;
    for (step_ = 1; width_ > 0 && work() < sweep.work; ++step_) {
        if (guided_for_ != expected_arrival_) {
            guided_for_ = expected_arrival_;
            guide_.measure_to(food_, guided_for_ + guide_slack);
            work_ += guide_.work_per_measure();
        }
        list_moves();
        take_best_moves();
    }
}

void Beam::list_moves() {
    moves_.clear();
    for (int node = 0; node < width_; ++node) {
        const CycleCover& cover = nodes_[node].cover;
        for (Side side = 0; side < side_count; ++side) {
            const Cell cell = graph_.across({cover.head(), side});
            if (guide_.opens(cell) > step_ || (cell == food_ && step_ < sweep_.arrival)) continue;
            if (!cover.is_free(cell) && cell != cover.tail()) continue;
            const int rank = step_cost * arrival_via(cell) +
                             perimeter_cost(cover.perimeter_with(cell), length_, graph_.size());
            if (best_ && rank > best_rank_ + hopeless_margin) continue;
            moves_.push_back({rank + revisit_cost * visits_[cell], node, side});
        }
    }
    std::ranges::sort(moves_, {}, &Move::order);
    work_ += work_per_move * static_cast<int>(moves_.size());
}

void Beam::take_best_moves() {
    const int steps_left = std::max(0, expected_arrival_ - step_) + reserve_steps;
    const int share = work() + (sweep_.work - work()) / steps_left;
    taken_.clear();
    width_ = 0;
    for (const Move& move : moves_) {
        if (width_ > 0 && work() > share) break;
        const Node& parent = nodes_[move.node];
        const Cell cell = graph_.across({parent.cover.head(), move.side});
        if (taken_.has(cell)) continue;

        if (width_ == std::ssize(children_)) children_.push_back(parent);
        Node& child = children_[width_] = parent;
        work_ += work_per_child + graph_.size() / cells_copied_per_work;
        if (!advance(child.cover, move.side)) continue;
        child.footprint = static_cast<int>(footprints_.size());
        footprints_.push_back({cell, parent.footprint});
        if (cell == food_) {
            consider(child);
            continue;
        }
        taken_.add(cell);
        ++visits_[cell];
        if (width_++ == 0) {
            expected_arrival_ =
                std::clamp(arrival_via(cell), expected_arrival_, expected_arrival_ + longest_slip);
        }
    }
    std::swap(nodes_, children_);
}

int Beam::arrival_via(Cell cell) const {
    return std::max(sweep_.arrival, step_ + std::min(guide_[cell], graph_.size()));
}

/// The cells of the body that will still be there after eating, once the head is on `cell`.
int Beam::length_on(Cell cell) const {
    if (cell == food_) return length_ + 1;
    const int arrival = std::max(sweep_.arrival, step_ + crow_flight_[cell]);
    // New footprints stay for their full time: the cover is all that keeps the head off them.
    return std::min(length_, length_at_start(arrival) + step_);
}

bool Beam::advance(CycleCover& cover, Side side) {
    const Cell cell = graph_.across({cover.head(), side});
    const int length = length_on(cell);
    cover.shorten_to(length - 1);
    if (!cover.is_free(cell) || !mender_.steer(cover, side)) return false;
    cover.shorten_to(length);
    const bool merges = sweep_.strict && step_ % strict_merge_interval == 0;
    return !merges || merger_.merge_loops(cover);
}

void Beam::consider(Node& fed) {
    CycleCover& cover = fed.cover;
    if (cover.length() != length_ + 1) return;
    const int cost = step_cost * step_ + outlook_cost(cover, outlook_);
    work_ += outlook_.work_per_measure();
    if ((best_ && cost >= best_cost_) || !merger_.merge_loops(cover)) return;
    auto cycle = HamiltonianCycle::of(cover);
    work_ += 2 * graph_.size();
    if (!cycle) return;

    std::vector<Cell> path;
    for (int i = fed.footprint; i != no_footprint; i = footprints_[i].before) {
        path.push_back(footprints_[i].cell);
    }
    std::ranges::reverse(path);
    best_ = Plan{std::move(path), std::move(*cycle)};
    best_cost_ = cost;
    best_rank_ = step_cost * step_ + perimeter_cost(cover.perimeter(), length_, graph_.size());
}

}  // namespace snake3d::ai
