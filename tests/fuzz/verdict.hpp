// What every fuzzer asks of any input.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <stdexcept>
#include <string_view>

#include "snake3d/base/text.hpp"
#include "snake3d/snake/formats/level_reader.hpp"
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

/// The bytes are either refused or a level that can be played, recorded and read back.
inline void try_level(const std::uint8_t* data, std::size_t size) {
    const auto level = try_reading(snake::read_level, data, size);
    if (!level) return;

    snake::Setup setup = snake::setup_for(*level);
    const int starts = std::min(snake::max_snakes, static_cast<int>(level->starts.size()));
    setup.rivals = std::max(setup.rivals, starts - 1);
    snake::Timeline timeline(setup);
    base::Random random(size);
    for (int i = 0; i < 40; ++i) timeline.push({snake::all_turns[random.below(3)]});
    const snake::Game end = timeline.game_at(timeline.size());
    timeline.truncate(end.steps());
    require_round_trip({timeline, end.status()});
}

}  // namespace snake3d::test
