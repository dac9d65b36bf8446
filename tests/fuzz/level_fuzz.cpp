// Flat levels and text worlds.
#include "verdict.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    snake3d::snake::read_title({reinterpret_cast<const char*>(data), size});
    snake3d::test::try_level(data, size);
    return 0;
}
