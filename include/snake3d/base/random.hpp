// Random numbers that are the same on every machine.
#pragma once

#include <cstdint>
#include <random>

namespace snake3d::base {

using Seed = std::uint64_t;

/// The standard's engines are portable but its distributions are not, hence our own draw.
class Random {
public:
    explicit Random(Seed seed) : engine_(seed) {}

    /// Uniform over 0 to `bound` - 1.
    int below(int bound) {
        // With 64 bits drawn, the remainder's bias is under one part in four billion.
        return static_cast<int>(engine_() % static_cast<std::uint64_t>(bound));
    }

    bool operator==(const Random&) const = default;

private:
    std::mt19937_64 engine_;
};

}  // namespace snake3d::base
