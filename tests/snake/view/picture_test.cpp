#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <set>

#include "films.hpp"
#include "snake3d/snake/view/board/board_space.hpp"
#include "strands.hpp"
#include "support/picture.hpp"

namespace snake3d::snake {
namespace {

using scene::Instance;
using scene::Texture;
using test::Film;

constexpr std::array themes{base::Theme::meadow, base::Theme::contrast, base::Theme::night};

bool contains(const Instance& instance, glm::vec3 point) {
    const glm::vec3 local = glm::conjugate(instance.facing) * (point - instance.at);
    return std::abs(local.x) < instance.size.x / 2 && std::abs(local.z) < instance.size.z / 2 &&
           local.y > 0 && local.y < instance.size.y;
}

/// Takes the strand as a row of balls, each as thick as it is there.
bool strand_contains(const Instance& piece, glm::vec3 point) {
    constexpr int balls = 64;
    for (int ball = 0; ball <= balls; ++ball) {
        const float t = static_cast<float>(ball) / balls;
        const glm::vec3 centre = test::point_of(piece, t, {0, 0});
        const float radius = std::max(glm::distance(centre, test::point_of(piece, t, {0.5F, 0})),
                                      glm::distance(centre, test::point_of(piece, t, {0, 0.5F})));
        if (glm::distance(centre, point) < radius) return true;
    }
    return false;
}

int count_of(const std::vector<Instance>& instances, Texture texture) {
    return static_cast<int>(std::ranges::count(instances, texture, &Instance::texture));
}

/// A snake that winds over all but the first `free_rows` rows of a square board.
Film coiled(int side, int free_rows) {
    test::Picture picture(side, std::string(side, '.'));
    for (int y = free_rows; y < side; ++y) {
        picture[y].assign(side, y % 2 == 0 ? '>' : '<');
        (y % 2 == 0 ? picture[y].back() : picture[y].front()) = y == free_rows ? 'U' : '^';
    }
    picture[free_rows - 1][side / 2] = '*';
    const Setup setup{.size = {side, side}};
    return {setup, test::game_from(picture, setup)};
}

TEST(Picture, FoodShowsOverASnakeInTheRowBeforeIt) {
    const scene::Frame frame = coiled(11, 1).frame();
    const auto food = std::ranges::find(
        frame.instances, scene::palette_of(base::Theme::meadow).food.colour, &Instance::colour);
    ASSERT_NE(food, frame.instances.end());
    const glm::vec3 centre = food->at + glm::vec3{0, food->size.y / 2, 0};
    const glm::vec3 to_eye = glm::normalize(frame.camera.eye() - centre);
    const glm::vec3 along_the_ground = glm::normalize(to_eye * glm::vec3{1, 0, 1});
    const std::vector<Instance> body = test::body_in(frame);
    const auto is_in_the_body = [&](glm::vec3 point) {
        return std::ranges::any_of(
            body, [&](const Instance& piece) { return strand_contains(piece, point); });
    };
    ASSERT_TRUE(is_in_the_body(centre + along_the_ground)) << "no snake lies before the food";
    for (int step = 0; step < 60; ++step) {
        const glm::vec3 point = centre + to_eye * (step / 20.0F);
        EXPECT_FALSE(is_in_the_body(point)) << step;
        for (const Instance& instance : frame.instances) {
            EXPECT_TRUE(&instance == &*food || !contains(instance, point));
        }
    }
}

TEST(Picture, DrawCallsDoNotGrowWithTheBoardOrTheSnake) {
    const auto batches = [](const scene::Frame& frame) {
        std::set<std::pair<scene::Mesh, Texture>> kinds;
        for (const Instance& instance : frame.instances)
            kinds.emplace(instance.mesh, instance.texture);
        return kinds.size();
    };
    const scene::Frame huge = coiled(128, 1).frame();
    EXPECT_LE(batches(huge), batches(Film({}).frame()));
    EXPECT_LT(huge.instances.size(), 1000U);
}

TEST(Picture, ReducedMotionHasNoShakeBobOrParticles) {
    Film film({.speed = 10});
    while (!film.round.game().over()) film.pass(10);
    film.pass(100);
    EXPECT_NE(film.frame().camera, film.target().camera);
    EXPECT_EQ(film.frame(true).camera, film.target().camera);

    film.pass(1000);
    const scene::Frame calm = film.frame(true);
    film.pass(300);
    EXPECT_EQ(film.frame(true).instances, calm.instances);
}

TEST(Picture, InGreyEachSnakeHasItsOwnPattern) {
    const scene::Frame frame = Film({.players = 4}).frame();
    for (const Texture pattern :
         {Texture::diamond_skin, Texture::band_skin, Texture::spot_skin, Texture::chevron_skin}) {
        EXPECT_GT(count_of(frame.instances, pattern), 0);
    }
    for (const base::Theme theme : themes) {
        for (const scene::Paint& paint : scene::palette_of(theme).players) {
            EXPECT_GT(std::abs(grey_of(paint.colour) - grey_of(paint.accent)), 0.3F);
        }
    }
}

TEST(Canvas, LongTextIsCutToFitAndWrappingLosesNothing) {
    scene::Frame frame{.size = {800, 600}};
    const ui::Canvas canvas(frame, scene::palette_of(base::Theme::meadow), 1);
    const std::string text = "A title with {braces}, %s and " + std::string(200, 'w');
    canvas.text(text, {0, 0}, {.max_width = 300});
    const auto& label = std::get<scene::Label>(frame.overlay.at(0));
    EXPECT_TRUE(label.text.starts_with("A title with {braces}, %s") && label.text.ends_with("…"));
    EXPECT_LE(canvas.width_of(label.text, label.size), 300);

    std::string joined;
    for (const std::string& line : canvas.wrap(text, 18, 300)) {
        EXPECT_LE(canvas.width_of(line, 18), 300);
        joined += line;
    }
    EXPECT_EQ(joined, text);
}

}  // namespace
}  // namespace snake3d::snake
