// The player's choices of how the picture looks.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace snake3d::base {

enum class Quality : std::uint8_t { fast, high };
enum class Theme : std::uint8_t { meadow, contrast, night };

inline constexpr std::array<std::string_view, 2> quality_names{"fast", "high"};
inline constexpr std::array<std::string_view, 3> theme_names{"meadow", "contrast", "night"};

}  // namespace snake3d::base
