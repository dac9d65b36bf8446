// The files built into the executable: resources/, shaders/ and the font.
#pragma once

#include <span>
#include <string_view>

namespace snake3d::assets {

struct Asset {
    std::string_view name;  ///< Its path in the repository, such as "shaders/instance.vert".
    std::string_view bytes;
};

/// Every asset; those of one folder come in name order.
std::span<const Asset> all();

/// The bytes of an asset that must exist.
std::string_view get(std::string_view name);

}  // namespace snake3d::assets
