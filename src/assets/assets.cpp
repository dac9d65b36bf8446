#include "snake3d/assets/assets.hpp"

#include <stdexcept>
#include <string>

namespace snake3d::assets {

std::string_view get(std::string_view name) {
    for (const Asset& asset : all()) {
        if (asset.name == name) return asset.bytes;
    }
    throw std::logic_error("no asset named " + std::string(name));
}

}  // namespace snake3d::assets
