// The player's choices of how the picture looks.
#pragma once

#include <cstdint>

namespace snake3d::base {

enum class Quality : std::uint8_t { fast, high };
enum class Theme : std::uint8_t { meadow, contrast, night };

}  // namespace snake3d::base
