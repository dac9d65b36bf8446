// The player's choices of how the picture looks.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "snake3d/base/translation.hpp"

namespace snake3d::base {

enum class Quality : std::uint8_t { fast, high };
enum class Theme : std::uint8_t { meadow, contrast, night };

inline constexpr std::array<std::string_view, 2> quality_names{"fast", "high"};
inline constexpr std::array<std::string_view, 3> theme_names{"meadow", "contrast", "night"};

/// In the Journey's order. Each is a file in resources/lands.
inline constexpr std::array<std::string_view, 6> land_names{"meadow", "coast", "desert",
                                                            "autumn", "snow",  "night"};
inline constexpr std::array land_titles{N_("Meadow"),      N_("Coast"),     N_("Desert Ruins"),
                                        N_("Autumn Wood"), N_("Snowfield"), N_("Crystal Night")};

}  // namespace snake3d::base
