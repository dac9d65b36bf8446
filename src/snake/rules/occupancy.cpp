#include "snake3d/snake/rules/occupancy.hpp"

#include <bit>

namespace snake3d::snake {
namespace {

std::uint64_t bit_of(Cell cell) {
    return std::uint64_t{1} << (cell % 64);
}

}  // namespace

Occupancy::Occupancy(const std::vector<bool>& playable)
    : owners_(playable.size(), nobody), free_((playable.size() + 63) / 64) {
    for (Cell cell = 0; cell < std::ssize(playable); ++cell) {
        if (playable[cell]) vacate(cell);
    }
}

Cell Occupancy::kth_free(int k) const {
    int word = 0;
    for (; k >= std::popcount(free_[word]); ++word) k -= std::popcount(free_[word]);
    std::uint64_t bits = free_[word];
    for (; k > 0; --k) bits &= bits - 1;  // Drops the lowest set bit.
    return word * 64 + std::countr_zero(bits);
}

void Occupancy::occupy(Cell cell, int snake) {
    owners_[cell] = static_cast<std::uint8_t>(snake);
    free_[cell / 64] &= ~bit_of(cell);
    --free_count_;
}

void Occupancy::vacate(Cell cell) {
    owners_[cell] = nobody;
    free_[cell / 64] |= bit_of(cell);
    ++free_count_;
}

}  // namespace snake3d::snake
