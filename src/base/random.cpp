#include "snake3d/base/random.hpp"

namespace snake3d::base {

int Random::below(int bound) {
    // With 64 bits drawn, the remainder's bias is under one part in four billion.
    return static_cast<int>(engine_() % static_cast<std::uint64_t>(bound));
}

}  // namespace snake3d::base
