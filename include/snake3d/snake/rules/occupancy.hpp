// Who lies on each cell, and which cells are left for food.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "snake3d/snake/rules/board.hpp"

namespace snake3d::snake {

class Occupancy {
public:
    /// `playable` marks the cells that a snake can reach; the others are never free.
    explicit Occupancy(const std::vector<bool>& playable);

    /// The snake on that cell, if any.
    std::optional<int> owner(Cell cell) const {
        return owners_[cell] == nobody ? std::nullopt : std::optional<int>(owners_[cell]);
    }
    bool is_free(Cell cell) const { return ((free_[cell / 64] >> (cell % 64)) & 1) != 0; }
    int free_count() const { return free_count_; }

    /// The free cell that has `k` free cells before it, in index order.
    Cell kth_free(int k) const;

    void occupy(Cell cell, int snake);
    void vacate(Cell cell);

    bool operator==(const Occupancy&) const = default;

private:
    static constexpr std::uint8_t nobody = 0xFF;

    std::vector<std::uint8_t> owners_;
    std::vector<std::uint64_t> free_;  // A bit a cell, so that kth_free skips 64 at a time.
    int free_count_ = 0;
};

}  // namespace snake3d::snake
