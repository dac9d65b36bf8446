// Boards and drivers that the autopilot's tests share.
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <vector>

#include "snake3d/snake/ai/forage.hpp"
#include "snake3d/snake/rules/game.hpp"

namespace snake3d::test {

/// Every board without walls, up to those sizes.
inline std::vector<snake::Setup> open_boards(int longest_side, int longest_cube_edge) {
    using snake::Mode;
    std::vector<snake::Setup> setups;
    for (const Mode mode : {Mode::classic, Mode::retro, Mode::wrap}) {
        for (int width = preset(mode).min_side; width <= longest_side; ++width) {
            for (int height = preset(mode).min_side; height <= longest_side; ++height) {
                setups.push_back({.mode = mode, .size = {width, height}});
            }
        }
    }
    for (int edge = preset(Mode::cube).min_side; edge <= longest_cube_edge; ++edge) {
        setups.push_back({.mode = Mode::cube, .size = {edge, edge}});
    }
    return setups;
}

/// For use inside a RapidCheck property.
inline snake::Setup any_small_board() {
    const std::vector<snake::Setup> setups = open_boards(7, 3);
    const auto index = rc::gen::inRange<std::size_t>(0, setups.size());
    snake::Setup setup = setups[*rc::gen::resize(rc::kNominalSize, index)];
    setup.seed = *rc::gen::arbitrary<base::Seed>();
    return setup;
}

inline testing::Message name_of(const snake::Setup& setup) {
    return testing::Message() << name(setup.mode) << ' ' << setup.size.width << 'x'
                              << setup.size.height;
}

/// Walks the first snake along `path` through the real rules. Whether it got to the end alive.
inline bool walk(snake::Game& game, const std::vector<snake::Cell>& path) {
    for (const snake::Cell cell : path) {
        const auto turn = ai::turn_onto(game.state(), 0, cell);
        if (!turn || game.over()) return false;
        game.step({*turn});
    }
    return !game.state().snakes[0].crash;
}

}  // namespace snake3d::test
