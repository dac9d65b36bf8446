// A choice of links on the board, on its way to being one cycle that contains the snake's body.
#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "snake3d/snake/ai/graph.hpp"

namespace snake3d::ai {

/// A set of sides, one bit each.
using Sides = unsigned;

inline Side first_of(Sides sides) {
    return std::countr_zero(static_cast<std::uint8_t>(sides));
}

/// The sides of free cells that face something solid.
struct Perimeter {
    int wall_sides = 0;
    int body_sides = 0;
    int body_wait = 0;  ///< The sum, over the body's sides, of the steps until they are gone.

    bool operator==(const Perimeter&) const = default;
};

/// The links along the body are locked; the others are loose, and may be rewired. Once every cell
/// but the spare has two links, the cover is a set of loops. It is small, so cheap to copy.
class CycleCover {
public:
    /// Only the body is linked. Nothing, if the body lies through a one-way portal.
    static std::optional<CycleCover> of_body(const Graph& graph, const snake::Snake& snake);

    const Graph& graph() const { return *graph_; }

    Sides links(Cell cell) const { return cells_[cell] & all_sides; }
    Sides locks(Cell cell) const { return cells_[cell] >> side_count; }
    Sides loose_links(Cell cell) const { return links(cell) & ~locks(cell); }
    Sides unlinked(Cell cell) const { return links(cell) ^ all_sides; }
    bool is_linked(Edge edge) const { return (links(edge.cell) >> edge.side & 1) != 0; }
    bool is_loose(Edge edge) const { return (loose_links(edge.cell) >> edge.side & 1) != 0; }

    /// Fewer than two links.
    bool is_short(Cell cell) const { return (links(cell) & (links(cell) - 1)) == 0; }

    /// Neither body nor wall.
    bool is_free(Cell cell) const { return locks(cell) == 0; }
    int free_neighbours(Cell cell) const;

    /// Adds the link if it is missing, and removes it otherwise.
    void toggle(Edge edge) { toggle_bits(edge, 0); }

    /// The link by which a loop goes on after `edge`.
    Edge after(Edge edge) const {
        const Edge back = graph_->reversed(edge);
        return {back.cell, first_of(links(back.cell) & ~(1U << back.side))};
    }

    Cell head() const { return head_; }
    Cell tail() const { return tail_; }
    int length() const { return length_; }

    /// The link by which the head's loop leaves the body.
    Edge ahead() const { return {head_, first_of(loose_links(head_))}; }

    /// Grows the body onto the free cell on that side of the head, linking the two if need be.
    void extend_head(Side side);

    /// Frees cells from the tail, keeping their links. Head and neck always stay.
    void shorten_to(int length) {
        while (length_ > length && length_ > 2) release_tail();
    }

    /// The one cell that the loops leave out, where no cycle can hold them all; else the wall.
    Cell spare() const { return spare_; }
    bool has_spare() const { return spare_ != graph_->wall(); }
    bool is_spare_buried() const { return has_spare() && free_neighbours(spare_) == 0; }
    void set_spare(Cell cell) { spare_ = cell; }

    /// The first step in which the head may enter a playable cell: 0 if it is free, 1 for the tail.
    int opens(Cell cell) const { return is_free(cell) ? 0 : serials_[cell] - serials_[tail_] + 1; }

    Perimeter perimeter() const { return perimeter_; }

    /// The perimeter if the head grew onto `cell`.
    Perimeter perimeter_with(Cell cell) const;

private:
    static constexpr Sides all_sides = 0xF;
    static constexpr std::uint8_t solid = 0xFF;

    CycleCover(const Graph& graph, Cell tail);

    void release_tail();
    void count_sides(Cell cell, int sign, Perimeter& perimeter) const;
    void toggle_bits(Edge edge, int shift) {
        const Edge back = graph_->reversed(edge);
        cells_[edge.cell] ^= 1U << (edge.side + shift);
        cells_[back.cell] ^= 1U << (back.side + shift);
    }

    const Graph* graph_;
    std::vector<std::uint8_t> cells_;     // Links in the low four bits, locks in the high four.
    std::vector<std::uint16_t> serials_;  // Body cells are numbered as they are laid.
    Cell head_;
    Cell tail_;
    Cell spare_;
    int length_ = 1;
    Perimeter perimeter_;
};

inline int CycleCover::free_neighbours(Cell cell) const {
    int count = 0;
    for (Side side = 0; side < side_count; ++side) {
        count += is_free(graph_->across({cell, side})) ? 1 : 0;
    }
    return count;
}

}  // namespace snake3d::ai
