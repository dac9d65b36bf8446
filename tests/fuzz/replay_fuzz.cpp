// Any bytes are either refused or a replay that reads back the same once written.
#include "verdict.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace snake3d;
    snake::looks_like_replay({reinterpret_cast<const char*>(data), size});
    if (const auto replay = test::try_reading(snake::read_replay, data, size)) {
        test::require_round_trip(*replay);
    }
    return 0;
}
