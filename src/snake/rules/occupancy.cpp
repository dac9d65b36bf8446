#include "snake3d/snake/rules/occupancy.hpp"

#include <bit>

namespace snake3d::snake {

Occupancy::Occupancy(const std::vector<bool>& playable)
    : owners_(playable.size(), nobody), playable_((playable.size() + 63) / 64) {
    for (Cell cell = 0; cell < std::ssize(playable); ++cell) {
        if (!playable[cell]) continue;
        playable_[cell / 64] |= bit_of(cell);
        ++playable_count_;
    }
    free_ = playable_;
    free_count_ = playable_count_;
}

Cell Occupancy::kth_free(int k) const {
    int word = 0;
    for (; k >= std::popcount(free_[word]); ++word) k -= std::popcount(free_[word]);
    std::uint64_t bits = free_[word];
    for (; k > 0; --k) bits &= bits - 1;  // Drops the lowest set bit.
    return word * 64 + std::countr_zero(bits);
}

void Occupancy::occupy(Cell cell, int snake) {
    if (owners_[cell] != nobody) {
        overlaps_.resize(owners_.size());
        ++overlaps_[cell];
        return;
    }
    free_count_ -= is_free(cell) ? 1 : 0;
    free_[cell / 64] &= ~bit_of(cell);
    owners_[cell] = static_cast<std::uint8_t>(snake);
}

void Occupancy::vacate(Cell cell) {
    if (!overlaps_.empty() && overlaps_[cell] > 0) {
        --overlaps_[cell];
        return;
    }
    free_count_ += is_playable(cell) ? 1 : 0;
    free_[cell / 64] |= playable_[cell / 64] & bit_of(cell);
    owners_[cell] = nobody;
}

}  // namespace snake3d::snake
