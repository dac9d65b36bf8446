// Paints each finish from small rectangles, in keeping with scenery made of boxes.
#include "snake3d/scene/scenery/material.hpp"

#include "snake3d/scene/scenery/noise.hpp"

namespace snake3d::scene {
namespace {

constexpr int cell_texels = finish_texels_per_cell;
constexpr int side_texels = cell_texels * finish_period;

struct Painter {
    /// Lightens a rectangle, or darkens it. It wraps round, so the picture tiles.
    void shade(int left, int top, int width, int height, int amount) {
        for (int y = top; y < top + height; ++y) {
            std::uint8_t* row = &image.bytes[(y & (side_texels - 1)) * side_texels];
            for (int x = left; x < left + width; ++x) row[x & (side_texels - 1)] += amount;
        }
    }

    int any(int least, int most) {
        return least + static_cast<int>(white_noise(++draws, 0) * (most - least + 1));
    }

    /// Calls `paint(x, y)` once in each square of that size, somewhere inside it.
    template <class Paint>
    void scatter(int spacing, Paint paint) {
        for (int y = 0; y < side_texels; y += spacing) {
            for (int x = 0; x < side_texels; x += spacing) {
                const int left = x + any(0, spacing * 2 / 3);
                paint(left, y + any(0, spacing * 2 / 3));
            }
        }
    }

    /// Rectangles of any size up to `largest`, a little lighter or darker.
    void mottle(int spacing, glm::ivec2 largest, int strength) {
        scatter(spacing, [&](int x, int y) {
            const glm::ivec2 size{any(largest.x / 2, largest.x), any(largest.y / 2, largest.y)};
            shade(x, y, size.x, size.y, any(-strength, strength));
        });
    }

    /// Courses of slabs, each with a lit edge and a dark joint, staggered by `offset`.
    void courses(glm::ivec2 slab, int offset, int joint) {
        for (int y = 0; y < side_texels; y += slab.y) {
            for (int x = y / slab.y * offset; x < y / slab.y * offset + side_texels; x += slab.x) {
                shade(x, y, slab.x, slab.y, any(-4, 5));
                shade(x, y, slab.x - 2, 2, joint / 2);
                shade(x, y + slab.y - 2, slab.x, 2, -joint);
                shade(x + slab.x - 2, y, 2, slab.y - 2, -joint);
            }
        }
    }

    Image image{
        {side_texels, side_texels}, 1, std::vector<std::uint8_t>(side_texels* side_texels, 128)};
    int draws = 0;
};

void paint_tufts(Painter& p) {
    p.mottle(32, {30, 22}, 3);
    p.scatter(32, [&](int x, int y) {
        const int amount = p.any(0, 2) == 0 ? 20 : -16;
        if (p.any(0, 3) == 0) return;
        p.shade(x, y + 3, 2, 4, amount);
        p.shade(x + 4, y, 2, 7, amount);
        p.shade(x + 8, y + 2, 2, 5, amount);
    });
}

void paint_ripples(Painter& p, int spacing, int amount) {
    p.scatter(spacing, [&](int x, int y) {
        const int length = p.any(8, 16);
        p.shade(x, y + 2, length, 2, amount);
        p.shade(x + length - 2, y, length * 2 / 3, 2, amount);
    });
}

void paint(Painter& p, Pattern pattern) {
    switch (pattern) {
        case Pattern::plain: break;
        case Pattern::tufts: paint_tufts(p); break;
        case Pattern::sand:
            paint_ripples(p, 43, -9);
            p.mottle(16, {3, 3}, 13);
            break;
        case Pattern::flagstones:
            p.courses({cell_texels, cell_texels}, 0, 20);
            p.mottle(32, {18, 12}, 5);
            break;
        case Pattern::flecks:
            p.mottle(32, {34, 26}, 3);
            p.mottle(26, {7, 6}, 15);
            break;
        case Pattern::strata:
            p.mottle(32, {80, 16}, 8);
            p.scatter(43, [&](int x, int y) {  // Pebbles, each with its shadow.
                const int width = p.any(7, 15);
                p.shade(x, y, width, width * 2 / 3, 20);
                p.shade(x + 1, y + width * 2 / 3, width, 2, -20);
            });
            break;
        case Pattern::bricks:
            p.courses({cell_texels / 2, cell_texels / 4}, cell_texels / 4, 15);
            break;
        case Pattern::planks:
            p.courses({2 * cell_texels, cell_texels / 4}, cell_texels, 16);
            p.mottle(16, {30, 2}, 7);
            break;
        case Pattern::foliage: p.mottle(13, {11, 11}, 13); break;
        case Pattern::waves:
            p.mottle(32, {60, 20}, 4);
            paint_ripples(p, 43, 34);
            break;
    }
}

}  // namespace

Image paint_finish(Finish finish) {
    Painter painter;
    paint(painter, finish.pattern);
    for (int i = 0; finish.chequered && i < finish_period * finish_period; ++i) {
        const int x = i % finish_period;
        const int y = i / finish_period;
        painter.shade(x * cell_texels, y * cell_texels, cell_texels, cell_texels,
                      (x + y) % 2 == 0 ? 6 : -7);
    }
    return painter.image;
}

}  // namespace snake3d::scene
