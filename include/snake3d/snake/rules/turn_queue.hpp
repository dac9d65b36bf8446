// The turns that a player has asked for and the snake has yet to take, one a step.
#pragma once

#include <array>

#include "snake3d/snake/rules/board/heading.hpp"

namespace snake3d::snake {

class TurnQueue {
public:
    static constexpr int capacity = 3;

    /// False if the queue is full or the turn is none.
    bool push(Turn turn) {
        if (turn == Turn::none || size_ == capacity) return false;
        turns_[size_++] = turn;
        return true;
    }

    void pop() {
        turns_ = {turns_[1], turns_[2], Turn::none};
        if (size_ > 0) --size_;
    }

    Turn front() const { return turns_[0]; }

    const Turn* begin() const { return turns_.data(); }
    const Turn* end() const { return turns_.data() + size_; }

    /// Where a snake that heads `now` will head once it has taken every turn.
    Heading final_heading(Heading now) const {
        for (const Turn turn : turns_) now = turned(now, turn);
        return now;
    }

private:
    std::array<Turn, capacity> turns_{};
    int size_ = 0;
};

}  // namespace snake3d::snake
