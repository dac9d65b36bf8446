// One level of the Journey: its stars, and the way on from it.

#include "pages/pages.hpp"
#include "screens/words.hpp"
#include "snake3d/snake/formats/builtin_levels.hpp"
#include "snake3d/snake/play/actions.hpp"
#include "snake3d/snake/play/contests/contests.hpp"
#include "snake3d/snake/play/contests/journey.hpp"
#include "snake3d/snake/view/items/icons.hpp"

namespace snake3d::snake {
namespace {

constexpr double star_seconds = 0.3;  // Between one and the next, on the end card.

class JourneyLevel : public Contest {
public:
    JourneyLevel(SnakeGame& owner, int number)
        : Contest(setup_for(builtin_level(journey_name(number)).value())),
          owner_(owner),
          number_(number) {}

    std::unique_ptr<Contest> next(const Game& /*game*/) const override {
        return journey_level(owner_, number_);
    }
    std::string record() const override { return journey_name(number_); }
    save::ContestState state(const Game& /*game*/) const override { return {"journey", {number_}}; }
    save::Progress records(const Game& game, Assistance help) const override {
        return records_of(number_, stars_of(game, par(), help != Assistance::none), game.steps());
    }

    void follow(Round& round, Assistance help, double now) override {
        assisted_ = help != Assistance::none;
        run_ = help == Assistance::autopilot ? Stars{} : stars_of(round.game(), par(), assisted_);
        if (!round.game().over()) ended_at_ = now;
        const int due = std::min(run_.count(), static_cast<int>((now - ended_at_) / star_seconds));
        if (due > shown_)
            owner_.services().feedback.play({base::Sound::star, 0, std::array{0, 4, 7}[due - 1]});
        shown_ = due;
    }

    void show(const scene::Stage& /*stage*/, ui::Hud& hud, const Game& game) const override {
        if (game.steps() == 0)
            hud.banner =
                tr("{number}. {title}", {{"number", number_}, {"title", tr_data(title_of(setup))}});
        if (!hud.advice.empty()) {
            if (setup.twists.has(Twist::peaceful))
                hud.advice += ' ' + tr("Nothing can hurt you here.");
            if (number_ == 1)
                hud.advice += ' ' + tr("The gem earns a second star, and few steps a third.");
            hud.hints.push_back(
                owner_.services().controls.key_names().hint({action::cards}, tr("Map")));
        }
        if (!assisted_) {
            const std::string steps =
                game.steps() <= par() ? std::to_string(par() - game.steps()) : tr("missed");
            hud.right = {{tr("Steps for a star"), steps}};
            if (game.state().snakes[0].has_gem)
                hud.right.push_back({.label = tr("Gem"), .shining = true});
        }
        if (hud.card) word_end_card(*hud.card, game);
    }

    bool act(const base::Action& meaning, const Game& /*game*/) override {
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
    int par() const { return setup.level.value().par.value_or(0); }
    Journey journey() const { return {owner_.progress()}; }

    void word_end_card(ui::Card& card, const Game& game) const {
        const shell::KeyNames names = owner_.services().controls.key_names();
        card.standings.clear();
        if (!run_.earned[0]) {
            card.lines = {eaten_of(game.state().snakes[0], setup.goal.value_or(0))};
            card.hints = {names.hint({action::primary}, tr("Try again")),
                          names.hint({action::rewind}, tr("Rewind")),
                          names.hint({action::cards}, tr("Map"))};
            return;
        }
        card.title =
            tr(std::array{N_("Level done!"), N_("Well done!"), N_("Perfect!")}[run_.count() - 1]);
        card.lines.clear();
        if (assisted_) card.lines.push_back(tr("With rewind or Relaxed, only this star counts"));
        for (std::size_t skin = 0; skin < skins.size(); ++skin) {
            if (stars_before_ >= stars_for_skin[skin] ||
                !journey().has_skin(static_cast<int>(skin)))
                continue;
            card.lines.push_back(
                tr("New skin: {skin}! Choose it on the map.", {{"skin", tr(skins[skin].title)}}));
        }
        card.hints = {names.hint({action::primary},
                                 number_ == journey_length ? tr("Go on") : tr("Next level")),
                      names.hint({action::new_round}, tr("Try again")),
                      names.hint({action::cards}, tr("Map"))};
        card.picture = [this, steps = game.steps()](const ui::Canvas& canvas, scene::Rect area) {
            draw_stars(canvas, area, steps);
        };
    }

    void draw_stars(const ui::Canvas& canvas, scene::Rect area, int steps) const {
        const std::array<std::string, 3> labels{
            tr("Burrow"), tr("Gem"),
            tr_n("{steps} of {count} step", "{steps} of {count} steps", par(), {{"steps", steps}})};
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

    Stars run_;
    bool assisted_ = false;
    int stars_before_ = journey().total_stars();
    int shown_ = 0;
    double ended_at_ = 0;
};

}  // namespace

std::unique_ptr<Contest> journey_level(SnakeGame& owner, int number) {
    return std::make_unique<JourneyLevel>(owner, number);
}

std::unique_ptr<Contest> restore_journey_level(SnakeGame& owner, const save::SavedRound& round) {
    const int number = round.contest.numbers.empty() ? 0 : round.contest.numbers[0];
    if (round.contest.kind != "journey" || number < 1 || number > journey_length) return nullptr;
    return journey_level(owner, number);
}

}  // namespace snake3d::snake
