// What both fuzzers ask of any input.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <stdexcept>
#include <string_view>

#include "snake3d/base/text.hpp"
#include "snake3d/snake/formats/replay.hpp"

namespace snake3d::test {

/// What `reader` makes of the bytes. If it refuses them, its message must be safe to print.
template <class Value>
std::optional<Value> try_reading(Value (*reader)(std::string_view), const std::uint8_t* data,
                                 std::size_t size) {
    try {
        return reader({reinterpret_cast<const char*>(data), size});
    } catch (const std::runtime_error& error) {
        if (base::printable(error.what()) != error.what()) std::abort();
        return std::nullopt;
    }
}

inline void require_round_trip(const snake::Replay& replay) {
    if (snake::read_replay(snake::write_replay(replay)) != replay) std::abort();
}

}  // namespace snake3d::test
