// A set of cells that empties in constant time, for searches that run millions of times.
#pragma once

#include <vector>

#include "snake3d/snake/ai/graph.hpp"

namespace snake3d::ai {

class Marks {
public:
    explicit Marks(const Graph& graph) : stamps_(graph.size()) {}

    void clear() { ++stamp_; }
    void add(Cell cell) { stamps_[cell] = stamp_; }
    bool has(Cell cell) const { return stamps_[cell] == stamp_; }

private:
    std::vector<unsigned> stamps_;
    unsigned stamp_ = 1;
};

}  // namespace snake3d::ai
