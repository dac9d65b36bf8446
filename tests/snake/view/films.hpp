// A round played a frame at a time, with no app around it.
#pragma once

#include <rapidcheck.h>

#include "snake3d/snake/formats/builtin_levels.hpp"
#include "snake3d/snake/formats/level_reader.hpp"
#include "snake3d/snake/view/snake_view.hpp"

namespace snake3d::test {

struct Film {
    explicit Film(const snake::Setup& with) : Film(with, snake::Game(with)) {}
    Film(const snake::Setup& with, const snake::Game& game) : setup(with), round(game) {}

    double now() const { return milliseconds / 1000.0; }

    void pass(int elapsed_ms) {
        milliseconds += elapsed_ms;
        while (round.ticks() < milliseconds / base::tick_ms) {
            round.tick();
            while (round.step_is_due()) round.step();
        }
    }

    scene::CameraTarget target() const {
        return snake::camera_target({round, preset(setup.mode).look}, now(),
                                    scene::Viewpoint::classic, 4.0F / 3);
    }

    scene::Frame frame(bool calm = false) const {
        scene::Frame frame{.size = {800, 600}, .camera = target().camera};
        const scene::Palette& palette = scene::palette_of(base::Theme::meadow);
        snake::draw_snake({frame, palette, calm, now()}, {frame, palette, 1},
                          {round, preset(setup.mode).look});
        return frame;
    }

    snake::Setup setup;
    snake::Round round;
    int milliseconds = 0;
};

inline int any_int(int least, int most) {
    return *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
}

/// A small board of any shape, on which a wandering snake soon eats, wraps or crashes.
inline snake::Setup any_setup() {
    using snake::Mode;
    const Mode mode = *rc::gen::element(Mode::classic, Mode::wrap, Mode::cube, Mode::maze);
    const int side = any_int(4, 6);
    snake::Setup setup = mode == Mode::maze ? snake::setup_for(snake::builtin_level("4").value())
                                            : snake::Setup{.mode = mode, .size = {side, side}};
    setup.speed = any_int(1, 7);
    setup.seed = any_int(0, 1000);
    return setup;
}

/// A slab with a stair, a pillar and an overhang, which between them call for every kind of bend.
inline snake::Setup any_setup_on_the_slab() {
    static const snake::Level level = snake::read_level(
        "OOOOOOO\nOOOOOOO\nOOOOOOO\nOOOOOOO\nOOOOOOO\nOOOOOOO\n--\n"
        "OO.....\nOO.....\n.......\n..^..O.\n.......\n--\n"
        "O......\nO......\n.......\n.....O.\n--\n"
        ".......\n.......\n.......\n....OO.\n");
    snake::Setup setup = snake::setup_for(level);
    setup.speed = any_int(2, 7);
    setup.seed = any_int(0, 1000);
    return setup;
}

}  // namespace snake3d::test
