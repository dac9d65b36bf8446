// Scenery before it is lit: faces to draw, and boxes that cast shade.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <vector>

#include "snake3d/scene/frame/transform.hpp"
#include "snake3d/scene/scenery/material.hpp"
#include "snake3d/scene/scenery/scenery.hpp"

namespace snake3d::scene {

/// It stands on `at`.
struct Box {
    glm::vec3 at{0};
    glm::vec3 size{1};
    float taper = 1;  ///< The width of its top, over that of its base.
    float bevel = 0;  ///< Round its top.
    glm::quat facing{1, 0, 0, 0};
};

/// A tree, a house or the like, standing on the origin.
struct Prop {
    struct Part {
        Box box;
        Material material;
    };
    std::vector<Part> parts;
};

/// `noise` runs from 0 up to 1.
inline const Prop& any_of(const std::vector<Prop>& props, float noise) {
    return props.at(static_cast<int>(noise * props.size()));
}

struct Face {
    std::array<glm::vec3, 4> corners;  ///< Anticlockwise, from outside.
    Material material;
    std::optional<Detail> only_in;
};

struct Lamp {
    glm::vec3 at{0};
    Colour colour;
    float reach = 1;
};

struct Geometry {
    /// A face with its sides along the axes. One of `size` is 0; `normal` is along that axis.
    void add_rectangle(glm::vec3 low, glm::vec3 size, glm::vec3 normal, const Material& material);

    /// The faces of a box that may be seen, and its shade. A coarse one has no bevel.
    void add_box(const Box& box, const Material& material);

    /// A part that glows also lights what is near it.
    void add_prop(const Prop& prop, const Transform& place, float scale);

    /// Keeps all that `add` adds to one level of detail.
    template <class Add>
    void only_in(Detail detail, Add add) {
        const std::size_t first = faces.size();
        const std::size_t occluder_count = occluders.size();
        add();
        const auto is_other = [&](const Face& face) {
            return face.only_in.value_or(detail) != detail;
        };
        faces.erase(std::remove_if(faces.begin() + first, faces.end(), is_other), faces.end());
        for (Face& face : std::span(faces).subspan(first)) face.only_in = detail;
        if (detail == Detail::coarse)
            occluders.resize(occluder_count);  // The fine ones serve both.
    }

    glm::vec3 origin{0};  ///< A corner of a cell, where finishes start.
    bool seen_from_below = false;
    std::vector<Face> faces;
    std::vector<Box> occluders;
    std::vector<Lamp> lamps;
};

struct Rectangle {
    glm::ivec2 corner{0};
    glm::ivec2 size{1};
    int key = 0;
};

/// Covers a grid, given row by row, with few rectangles of one key each. Key 0 is left bare.
std::vector<Rectangle> merge_cells(std::vector<int> keys, int width, int longest_side);

}  // namespace snake3d::scene
