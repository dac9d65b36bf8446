// The yardstick for frame cost: a textured board and unlit cubes, with no light, shadow or text.
#pragma once

#include <glm/vec2.hpp>

namespace snake3d::bench {

/// Lives, like its OpenGL objects, for as long as the context.
class BareScene {
public:
    BareScene();
    void draw(glm::ivec2 size, int cubes) const;

private:
    unsigned program_ = 0;
    unsigned layout_ = 0;
    unsigned texture_ = 0;
};

}  // namespace snake3d::bench
