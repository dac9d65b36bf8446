#include "screen/survey.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "snake3d/snake/view/camera/sight.hpp"

namespace snake3d::test {
namespace {

using namespace snake;

void steer_by_chance(Round& round, base::Random& random) {
    const State& state = round.state();
    if (!state.obstacle(0, Turn::none) && random.below(3) != 0) return;
    std::vector<Turn> safe;
    for (const Turn turn : {Turn::left, Turn::right}) {
        if (!state.obstacle(0, turn)) safe.push_back(turn);
    }
    if (!safe.empty()) round.steer(0, safe[random.below(static_cast<int>(safe.size()))]);
}

void check_arrows(const State& state, const scene::Frame& frame, Tally& tally) {
    const Snake& snake = state.snakes.front();
    const glm::vec3 from = centre_of(*state.board, snake.head().cell);
    const glm::vec3 to_eye = glm::normalize(frame.camera.eye() - from);
    for (const Turn turn : all_turns) {
        const auto next = state.ahead(0, turn);
        if (!next) continue;
        const glm::vec3 step = centre_of(*state.board, next->cell) - from;
        if (std::abs(glm::dot(glm::normalize(step), to_eye)) > std::cos(glm::radians(30.0F)))
            continue;
        const base::Point arrow = offset(turned(snake.bearing, turn));
        const glm::vec2 shown = Sight(*state.board, frame).direction(from, step);
        tally.count(glm::dot(shown, glm::vec2{arrow.x, arrow.y}) >= std::cos(glm::radians(45.0F)));
    }
}

void check_sight(Screening& screening, Survey& survey) {
    const Round& round = screening.round();
    const Board& board = *round.state().board;
    const Sight sight(board, screening.frame());
    const auto first = board.next(round.course(0).through.leaving());
    const auto second = first ? board.next(*first) : std::nullopt;
    survey.head_in_sight.count(sight.shows(screening.head()));
    survey.way_ahead_in_sight.count((!first || sight.shows(first->cell)) &&
                                    (!second || sight.shows(second->cell)));
    survey.cut_away.count(screening.frame().cutaway.radius >= 1);
}

void check_motion(const scene::Camera& before, const scene::Camera& after, Survey& survey) {
    constexpr double frames_per_second = 1000.0 / Screening::frame_ms;
    const double turning =
        glm::degrees(scene::angle_between(before.facing, after.facing)) * frames_per_second;
    const double travel = glm::distance(before.target, after.target) * frames_per_second;
    survey.mean_turning += (turning - survey.mean_turning) / survey.head_in_sight.total;
    survey.peak_turning = std::max(survey.peak_turning, turning);
    survey.peak_travel = std::max(survey.peak_travel, travel);
}

}  // namespace

Survey survey_camera(snake::Setup setup, int steps, ViewOptions options) {
    Survey survey;
    setup.speed = setup.speed.value_or(rules_of(setup).top_speed);
    base::Random random(setup.seed);
    for (; steps > 0; ++setup.seed) {
        Screening screening(setup, options);
        Round& round = screening.round();
        int steered_at = -1;
        int moment = 0;
        while (!round.game().over() && round.game().steps() < steps) {
            const scene::Camera before = screening.frame().camera;
            screening.next_frame();
            check_sight(screening, survey);
            check_motion(before, screening.frame().camera, survey);
            if (steered_at == round.game().steps() || round.progress() < moment) continue;
            steered_at = round.game().steps();
            moment = random.below(Round::step_length * 4 / 5);
            check_arrows(round.state(), screening.frame(), survey.arrows_true);
            steer_by_chance(round, random);
        }
        steps -= round.game().steps();
    }
    return survey;
}

}  // namespace snake3d::test
