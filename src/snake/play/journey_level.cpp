// One level of the Journey: its stars, and the way on from it.
#include <fmt/format.h>

#include "pages.hpp"
#include "snake3d/snake/formats/builtin_levels.hpp"
#include "snake3d/snake/play/actions.hpp"
#include "snake3d/snake/play/contests.hpp"
#include "snake3d/snake/play/journey.hpp"
#include "snake3d/snake/view/icons.hpp"
#include "words.hpp"

namespace snake3d::snake {
namespace {

constexpr double star_seconds = 0.3;  // Between one and the next, on the end card.

class JourneyLevel : public Contest {
public:
    JourneyLevel(SnakeGame& owner, int number)
        : owner_(owner), number_(number), level_(builtin_level(journey_name(number)).value()) {}

    Setup setup() override {
        run_ = {};
        return setup_for(level_);
    }

    std::string name() const override { return journey_name(number_); }

    void follow(const Game& game, Help help, double now) override {
        assisted_ = help != Help::none;
        if (!game.over()) {
            ended_at_ = now;
            run_ = {};
        }
        const int due = std::min(run_.count(), static_cast<int>((now - ended_at_) / star_seconds));
        if (due > shown_) owner_.shell().play({base::Sound::star, 0, std::array{0, 4, 7}[due - 1]});
        shown_ = due;
    }

    save::Progress finish(const Game& game, Help help) override {
        if (help == Help::autopilot) return {};
        run_ = stars_of(game, par(), help != Help::none);
        stars_before_ = journey().total_stars();
        return records_of(number_, run_, game.steps());
    }

    void describe(ui::Hud& hud, const Game& game, double /*now*/) const override {
        if (game.steps() == 0) hud.banner = fmt::format("{}. {}", number_, level_.title);
        if (!hud.advice.empty() && game.rules().twists.has(Twist::peaceful)) {
            hud.advice += " Nothing can hurt you here.";
        }
        if (!hud.advice.empty() && number_ == 1) {
            hud.advice += " The gem earns a second star, and few steps a third.";
        }
        if (!hud.advice.empty()) {
            hud.hints.push_back(owner_.shell().key_names().hint({action::cards}, "Map"));
        }
        if (!assisted_) {
            const std::string steps =
                game.steps() <= par() ? std::to_string(par() - game.steps()) : "missed";
            hud.right = {{"Steps for a star", steps}};
            if (game.state().snakes[0].has_gem)
                hud.right.push_back({.label = "Gem", .shining = true});
        }
        if (hud.card) word_end_card(*hud.card, game);
    }

    bool act(const base::Action& meaning) override {
        if (meaning == action::cards) {
            open_journey_map(owner_, number_);
        } else if (meaning != action::primary || !run_.earned[0]) {
            return false;
        } else if (number_ == journey_length) {
            open_ending(owner_);
        } else if (journey().is_open(number_ + 1)) {
            owner_.play(journey_level(owner_, number_ + 1));
        } else {
            open_journey_map(owner_, journey().next_level());
        }
        return true;
    }

private:
    int par() const { return level_.par.value_or(0); }
    Journey journey() const { return {owner_.shell().store().progress()}; }

    void word_end_card(ui::Card& card, const Game& game) const {
        const shell::KeyNames names = owner_.shell().key_names();
        card.standings.clear();
        if (!run_.earned[0]) {
            card.lines = {eaten_of(game.state().snakes[0], level_.goal.value_or(0))};
            card.hints = {names.hint({action::primary}, "Try again"),
                          names.hint({action::rewind}, "Rewind"),
                          names.hint({action::cards}, "Map")};
            return;
        }
        card.title = std::array{"Level done!", "Well done!", "Perfect!"}[run_.count() - 1];
        card.lines.clear();
        if (assisted_) card.lines.emplace_back("With rewind or Relaxed, only this star counts");
        for (std::size_t skin = 0; skin < skins.size(); ++skin) {
            if (stars_before_ >= stars_for_skin[skin] ||
                !journey().has_skin(static_cast<int>(skin)))
                continue;
            card.lines.push_back(
                fmt::format("New skin: {}! Choose it on the map.", skins[skin].title));
        }
        card.hints = {
            names.hint({action::primary}, number_ == journey_length ? "Go on" : "Next level"),
            names.hint({action::new_round}, "Try again"), names.hint({action::cards}, "Map")};
        card.picture = [this, steps = game.steps()](const ui::Canvas& canvas, scene::Rect area) {
            draw_stars(canvas, area, steps);
        };
    }

    void draw_stars(const ui::Canvas& canvas, scene::Rect area, int steps) const {
        const std::array<std::string, 3> labels{"Burrow", "Gem",
                                                fmt::format("{} of {} steps", steps, par())};
        const float side = area.size.y - 20 * canvas.unit();
        int lit = 0;
        for (int i = 0; i < 3; ++i) {
            const float x = area.centre().x + (i - 1) * area.size.x * 0.3F;
            const bool shines = run_.earned[i] && lit++ < shown_;
            draw_star(canvas, {{x - side / 2, area.corner.y}, glm::vec2{side}}, shines);
            canvas.text(labels[i], {x, area.end().y - 8 * canvas.unit()},
                        {14, shines ? canvas.palette().ink : canvas.palette().soft_ink,
                         ui::Align::centre, area.size.x * 0.38F});
        }
    }

    SnakeGame& owner_;
    int number_;
    Level level_;
    Stars run_;
    bool assisted_ = false;
    int stars_before_ = 0;
    int shown_ = 0;
    double ended_at_ = 0;
};

}  // namespace

std::shared_ptr<Contest> journey_level(SnakeGame& owner, int number) {
    return std::make_shared<JourneyLevel>(owner, number);
}

}  // namespace snake3d::snake
