#include <gtest/gtest.h>

#include <algorithm>
#include <variant>

#include "films.hpp"
#include "snake3d/snake/view/camera/pointers.hpp"

namespace snake3d::snake {
namespace {

using glm::vec3;

scene::Frame from_above() {
    return {.size = {800, 600},
            .camera = {.facing = scene::looking(0, glm::radians(90.0F)), .distance = 40}};
}

/// The head is in the middle of the top, and faces up the screen.
State on_the_cube(const std::vector<std::pair<ItemKind, Int3>>& items) {
    State state = starting_state(setup_for(Mode::cube));
    state.items.clear();
    for (const auto& [kind, place] : items) {
        state.items.push_back({kind, state.board->find_cell(place).value()});
    }
    return state;
}

std::vector<Pointer> pointers_of(const State& state) {
    return find_pointers(state, Sight(*state.board, from_above()));
}

TEST(Sight, ARoofHidesTheFloorUntilItIsCutAway) {
    const Board board(
        Shape::world,
        read_level("OOOOO\nOOOOO\nOOOOO\n--\nO\nO..>\nO\n--\nO\nO\nO\n--\nOOOOO\nOOOOO\nOOOOO\n"));
    const vec3 floor = centre_of(board, board.cell_at({3, 1, 1}));
    const vec3 roof = centre_of(board, board.cell_at({3, 1, 4}));
    scene::Frame frame = from_above();
    EXPECT_TRUE(Sight(board, frame).shows(roof));
    EXPECT_FALSE(Sight(board, frame).shows(floor));
    EXPECT_EQ(cutaway_for(board, frame.camera.eye(), roof).radius, 0);

    frame.cutaway = cutaway_for(board, frame.camera.eye(), floor);
    EXPECT_TRUE(Sight(board, frame).shows(floor));
    EXPECT_FALSE(Sight(board, frame).shows(board.cell_at({3, 1, -1}))) << "the ground is spared";
}

TEST(Pointers, LeadRoundTheNearerSideToEachKindThatIsHidden) {
    const auto pointers = pointers_of(on_the_cube({{ItemKind::food, {5, -1, 3}},
                                                   {ItemKind::bonus, {3, -1, 1}},
                                                   {ItemKind::gem, {1, 7, 1}},
                                                   {ItemKind::toadstool, {3, -1, 3}}}));
    ASSERT_EQ(pointers.size(), 2U);
    EXPECT_EQ(pointers[0].item.kind, ItemKind::food);
    EXPECT_EQ(glm::sign(pointers[0].way), glm::vec2(1, 0));
    EXPECT_EQ(pointers[1].item.kind, ItemKind::bonus);
    EXPECT_EQ(glm::sign(pointers[1].way), glm::vec2(0, -1));
}

TEST(Pointers, NoneLeadsToFoodWhileOtherFoodShowsOrToAShutBurrow) {
    State state = on_the_cube({{ItemKind::food, {5, -1, 3}},
                               {ItemKind::food, {1, 7, 1}},
                               {ItemKind::burrow, {3, -1, 1}}});
    state.items.back().locked = true;
    EXPECT_TRUE(pointers_of(state).empty());
    state.items.back().locked = false;
    EXPECT_EQ(pointers_of(state).size(), 1U);
}

TEST(Pointers, OneLeadsTowardFoodThatIsBeyondTheSearch) {
    State state = starting_state(setup_for(
        Level{.size = {128, 128}, .starts = {{{5, 64, 1}}}, .solid = solid_box({128, 1, 128})}));
    state.items = {{ItemKind::food, state.board->cell_at({120, 64, 1})}};
    EXPECT_EQ(glm::sign(pointers_of(state).at(0).way), glm::vec2(1, 0));
}

TEST(Map, HasADotForTheBonus) {
    const auto dots = [](bool with_bonus) {
        const snake::Setup setup{.mode = Mode::wrap, .size = {100, 100}};
        State state = starting_state(setup);
        if (with_bonus)
            state.items.push_back({ItemKind::bonus, state.board->cell_at({48, 48}), 50});
        const scene::Frame frame = test::Film(setup, Game(setup, state)).frame();
        return std::ranges::count_if(frame.overlay, [](const scene::Mark& mark) {
            return std::holds_alternative<scene::Panel>(mark);
        });
    };
    EXPECT_EQ(dots(true), dots(false) + 1);
}

}  // namespace
}  // namespace snake3d::snake
