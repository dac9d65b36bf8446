// Who or what lies on each cell, and which cells are left for food.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "snake3d/snake/rules/board/board.hpp"

namespace snake3d::snake {

class Occupancy {
public:
    /// `playable` marks the cells on which things may be served; the others are never free.
    explicit Occupancy(const std::vector<bool>& playable);

    /// The snake on that cell, if any. Where snakes have crossed, the one that came first.
    std::optional<int> owner(Cell cell) const {
        return owners_[cell] >= blocked ? std::nullopt : std::optional<int>(owners_[cell]);
    }
    /// Whether a raised wall or a cage stands there.
    bool is_blocked(Cell cell) const { return owners_[cell] == blocked; }
    bool is_playable(Cell cell) const { return (playable_[cell / 64] & bit_of(cell)) != 0; }
    bool is_free(Cell cell) const { return (free_[cell / 64] & bit_of(cell)) != 0; }
    int playable_count() const { return playable_count_; }
    int free_count() const { return free_count_; }

    /// The free cell that has `k` free cells before it, in index order.
    Cell kth_free(int k) const;

    void occupy(Cell cell, int snake);
    void block(Cell cell) { occupy(cell, blocked); }

    /// Undoes one `occupy` or `block`.
    void vacate(Cell cell);

    bool operator==(const Occupancy&) const = default;

private:
    static constexpr std::uint8_t blocked = 0xFE;
    static constexpr std::uint8_t nobody = 0xFF;

    static std::uint64_t bit_of(Cell cell) { return std::uint64_t{1} << (cell & 63); }

    std::vector<std::uint8_t> owners_;
    std::vector<int> overlaps_;  // Segments on top of the first. Empty until two share a cell.
    std::vector<std::uint64_t> playable_;
    std::vector<std::uint64_t> free_;  // A bit a cell, so that kth_free skips 64 at a time.
    int playable_count_ = 0;
    int free_count_ = 0;
};

}  // namespace snake3d::snake
