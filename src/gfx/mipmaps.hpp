#pragma once

#include "snake3d/scene/frame/image.hpp"

namespace snake3d::gfx {

/// Fills every level of the bound texture from a picture. In software,
/// glGenerateMipmap takes 50 ms to get ready for each format, which would delay the first frame.
void upload_with_mipmaps(scene::Image image);

}  // namespace snake3d::gfx
