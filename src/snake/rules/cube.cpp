#include "snake3d/snake/rules/cube.hpp"

#include <algorithm>

namespace snake3d::snake {
namespace {

Axis plus(Axis a, const Axis& b, int times) {
    for (int i = 0; i < 3; ++i) a[i] += b[i] * times;
    return a;
}

int dot(const Axis& a, const Axis& b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

}  // namespace

Axis direction_of(int face, Heading heading) {
    const auto [x, y] = offset(heading);
    return plus(plus({}, faces[face].right, x), faces[face].down, y);
}

Axis centre_of(Spot spot, int edge) {
    const Face& face = faces[spot.face];
    const Axis middle = plus({}, face.normal, edge);
    return plus(plus(middle, face.right, 2 * spot.x + 1 - edge), face.down, 2 * spot.y + 1 - edge);
}

CubeStep step_on_cube(Spot from, Heading heading, int edge) {
    const Spot straight{from.x + offset(heading).x, from.y + offset(heading).y, from.face};
    if (std::min(straight.x, straight.y) >= 0 && std::max(straight.x, straight.y) < edge) {
        return {straight, heading};
    }

    // Over the edge: half a cell on, then half a cell down the face that we were heading toward.
    const Axis forward = direction_of(from.face, heading);
    const Axis downward = plus({}, faces[from.face].normal, -1);
    const Axis centre = plus(plus(centre_of(from, edge), forward, 1), downward, 1);
    const int face =
        static_cast<int>(std::ranges::find(faces, forward, &Face::normal) - faces.begin());
    const Spot spot{(dot(centre, faces[face].right) + edge - 1) / 2,
                    (dot(centre, faces[face].down) + edge - 1) / 2, face};
    const auto leads_down = [&](Heading h) { return direction_of(face, h) == downward; };
    return {spot, *std::ranges::find_if(all_headings, leads_down)};
}

}  // namespace snake3d::snake
