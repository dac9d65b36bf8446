// The Journey's map: one land at a time, its levels floating along a winding trail.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "pages.hpp"
#include "snake3d/scene/scenery/land.hpp"
#include "snake3d/snake/play/actions.hpp"
#include "snake3d/snake/play/contests/contests.hpp"
#include "snake3d/snake/play/contests/journey.hpp"
#include "snake3d/snake/view/items/icons.hpp"
#include "snake3d/ui/hud.hpp"

namespace snake3d::snake {
namespace {

using glm::vec2;
using scene::Rect;
using shell::MenuKey;

constexpr int land_count = journey_length / levels_in_a_land;
constexpr int map_columns = levels_in_a_land / 2;

int stars_in_land(const Journey& journey, int land) {
    int stars = 0;
    for (int i = 1; i <= levels_in_a_land; ++i)
        stars += journey.stars(land * levels_in_a_land + i).count();
    return stars;
}

/// The trail runs along the top row and back along the bottom one.
glm::ivec2 slot_of(int index) {
    return index < map_columns ? glm::ivec2{index, 0} : glm::ivec2{levels_in_a_land - 1 - index, 1};
}

class JourneyMap : public shell::Screen {
public:
    JourneyMap(SnakeGame& game, int number)
        : game_(game),
          services_(game.services()),
          journey_{services_.store.progress()},
          number_(number) {}

    bool press(const shell::InputEvent& input) override {
        if (input.motion == base::Motion::release) return false;
        const bool fresh = input.motion == base::Motion::press;
        if (input.in_menu && (fresh || input.in_menu <= MenuKey::left)) {
            navigate(*input.in_menu);
            return true;
        }
        return fresh && std::ranges::any_of(input.meanings,
                                            [this](const auto& meaning) { return act(meaning); });
    }

    bool point(const shell::PointerEvent& pointer) override {
        using Kind = shell::PointerEvent::Kind;
        const auto spot = std::ranges::find_if(
            spots_, [&](const auto& each) { return each.first.contains(pointer.at); });
        if (pointer.kind == Kind::moved) {
            return spot != spots_.end() && land_of(spot->second) == land() &&
                   spot->first.size.y > tab_height_ && select(spot->second);
        }
        if (pointer.kind == Kind::wheel) return select(number_ + (pointer.notches > 0 ? -1 : 1));
        if (pointer.kind != Kind::pressed) return false;
        if (spot != spots_.end()) {
            const bool is_level = spot->first.size.y > tab_height_;
            select(spot->second);
            if (is_level) play();
        }
        for (const auto& [rect, meaning] : layout_.buttons) {
            if (rect.contains(pointer.at)) return act(meaning);
        }
        return true;
    }

    void draw(scene::Frame& frame) override {
        // A map with smaller pictures would be no easier to read, so the text gives way first.
        const ui::Canvas usual = services_.display.canvas_on(frame, scene::lands()[land()].name);
        const ui::Canvas canvas =
            usual.with_unit(std::min({usual.unit(), usual.size().x / 600, usual.size().y / 450}));
        const float unit = canvas.unit();
        const vec2 window = canvas.size();
        spots_.clear();
        draw_sky(frame, *canvas.palette().land);
        draw_tabs(canvas);
        draw_levels(canvas, {vec2{12, 60} * unit, window - vec2{24, 170} * unit});
        draw_caption(canvas, {{window.x / 2, window.y - 80 * unit}});

        const shell::KeyNames names = services_.controls.key_names();
        ui::Hud hud;
        if (journey_.is_open(number_))
            hud.hints.push_back(names.hint({action::primary}, tr("Play")));
        if (journey_.stars(number_).earned[0])
            hud.hints.push_back(names.hint({action::share}, tr("Best run")));
        hud.hints.push_back(names.hint(
            {action::next_view}, tr("Skin: {skin}", {{"skin", tr(skins[game_.skin()].title)}})));
        hud.hints.push_back(names.hint({action::menu}, tr("Back")));
        layout_ = draw_hud(canvas, hud);
    }

private:
    static int land_of(int number) { return (number - 1) / levels_in_a_land; }
    int land() const { return land_of(number_); }

    bool select(int number) {
        if (number < 1 || number > journey_length || number == number_) return false;
        number_ = number;
        skin_note_.clear();
        services_.feedback.play({base::Sound::menu_move});
        return true;
    }

    /// Arrows move as on screen, and lead off the map's edge into the land before or after.
    void navigate(MenuKey key) {
        const int index = (number_ - 1) % levels_in_a_land;
        const int across = number_ + levels_in_a_land - 1 - 2 * index;
        const bool on_top = index < map_columns;
        const bool at_the_bend = slot_of(index).x == map_columns - 1;
        switch (key) {
            case MenuKey::right:
                select(on_top        ? number_ + 1
                       : at_the_bend ? across + levels_in_a_land - map_columns + 1
                                     : number_ - 1);
                break;
            case MenuKey::left: select(on_top ? number_ - 1 : number_ + 1); break;
            case MenuKey::down: select(on_top ? across : across + levels_in_a_land); break;
            case MenuKey::up: select(on_top ? across - levels_in_a_land : across); break;
            case MenuKey::choose: play(); break;
            case MenuKey::back: services_.screens.pop(); break;
            case MenuKey::close: services_.screens.close_menus(); break;
        }
    }

    bool act(const base::Action& meaning) {
        if (meaning == action::primary) {
            play();
        } else if (meaning == action::menu) {
            services_.screens.pop();
        } else if (meaning == action::next_view) {
            const ui::MenuItem skin = skin_item(game_);
            skin.adjust(1);
            skin_note_ = skin.note;
        } else if (meaning == action::share && journey_.stars(number_).earned[0]) {
            services_.store.flush();
            services_.feedback.attempt(
                [&] { game_.open(services_.store.folders().best_replay(journey_name(number_))); });
        } else {
            return false;
        }
        return true;
    }

    void play() {
        if (journey_.is_open(number_)) game_.play(journey_level(game_, number_));
    }

    /// The map lies in a land's own sky, in place of the round behind it.
    static void draw_sky(scene::Frame& frame, const scene::Land& land) {
        frame.scenery.reset();
        frame.instances.clear();
        frame.silhouettes.clear();
        frame.sky = land.sky;
        frame.sky.sun = {.alpha = 0};  // It would shine out from behind the first level.
        frame.brightness = 1;
    }

    void draw_tabs(const ui::Canvas& canvas) {
        const scene::Palette& palette = canvas.palette();
        const float unit = canvas.unit();
        const float width = std::min(140 * unit, (canvas.size().x - 16 * unit) / land_count);
        tab_height_ = 46 * unit;
        for (int i = 0; i < land_count; ++i) {
            const Rect tab{
                {canvas.size().x / 2 + (i - land_count / 2.0F) * width + 2 * unit, 8 * unit},
                {width - 4 * unit, tab_height_}};
            const scene::Colour ink = i == land() ? palette.panel : palette.ink;
            canvas.panel(tab, i == land() ? palette.highlight : palette.panel, 10);
            canvas.text(tr(base::land_titles[i]), tab.centre() - vec2{0, 9 * unit},
                        {15, ink, ui::Align::centre, width - 10 * unit});
            canvas.text(fmt::format("{} / {}", stars_in_land(journey_, i), 3 * levels_in_a_land),
                        tab.centre() + vec2{0, 11 * unit},
                        {13, i == land() ? ink : palette.soft_ink, ui::Align::centre});
            spots_.emplace_back(tab, i * levels_in_a_land + 1);
        }
    }

    void draw_levels(const ui::Canvas& canvas, Rect area) {
        const float unit = canvas.unit();
        const vec2 cell = area.size / vec2{map_columns, 2};
        const auto centre_of = [&](int index) {
            const vec2 slot = slot_of(index);
            return area.corner + (slot + 0.5F) * cell +
                   vec2{0, (index % 2 == 0 ? 0.04F : -0.04F) * cell.y};
        };
        constexpr int dots = 10;
        for (int i = 0; i < (levels_in_a_land - 1) * dots; ++i) {
            const vec2 at = glm::mix(centre_of(i / dots), centre_of(i / dots + 1),
                                     static_cast<float>(i % dots) / dots);
            const bool walked = journey_.stars(land() * levels_in_a_land + i / dots + 1).earned[0];
            const float sway = std::sin(6.283F * i / dots) * 7 * unit;
            const Rect stone{at + sway};
            canvas.panel(stone.grown(5.5F * unit), faded(canvas.palette().panel, 0.45F), 6);
            canvas.panel(stone.grown(4 * unit), walked ? canvas.palette().highlight : scene::white,
                         4);
        }
        for (int index = 0; index < levels_in_a_land; ++index) {
            const vec2 size{std::min(cell.x - 6 * unit, cell.y * 1.15F),
                            std::min(cell.y * 0.92F, cell.x * 1.1F)};
            draw_level(canvas, {centre_of(index) - size / 2.0F, size},
                       land() * levels_in_a_land + index + 1);
        }
    }

    void draw_level(const ui::Canvas& canvas, Rect rect, int number) {
        const scene::Palette& palette = canvas.palette();
        const float unit = canvas.unit();
        const bool open = journey_.is_open(number);
        const bool selected = number == number_;
        spots_.emplace_back(rect, number);
        if (selected) canvas.panel(rect, faded(scene::white, 0.3F), 20);
        const Rect island{rect.corner, rect.size - vec2{0, 22 * unit}};
        game_.gallery().draw_board(canvas, island.grown(-0.06F * rect.size.x),
                                   game_.gallery().builtin(journey_name(number)));

        const Rect plate{{rect.centre().x - 48 * unit, rect.end().y - 32 * unit},
                         vec2{96, 26} * unit};
        if (selected) canvas.panel(plate.grown(3 * unit), palette.highlight, 16);
        canvas.panel(plate, palette.panel, 13);
        canvas.text(std::to_string(number), {plate.corner.x + 18 * unit, plate.centre().y},
                    {16, palette.ink, ui::Align::centre});
        if (!open)
            canvas.text(tr("locked"), {plate.corner.x + 60 * unit, plate.centre().y},
                        {14, palette.soft_ink, ui::Align::centre});
        for (int i = 0; i < 3 && open; ++i) {
            draw_star(canvas, {plate.corner + vec2{33 + 19 * i, 4} * unit, vec2{18 * unit}},
                      journey_.stars(number).earned[i]);
        }
    }

    void draw_caption(const ui::Canvas& canvas, Rect at) {
        const Setup& setup = game_.gallery().builtin(journey_name(number_));
        const Level& level = setup.level.value();
        const float width = std::min(canvas.size().x - 24 * canvas.unit(), 620 * canvas.unit());
        const vec2 half{width / 2, 27 * canvas.unit()};
        const std::string note =
            journey_.is_open(number_)
                ? tr_data(level.hint)
                : tr_n("Finish {count} more of the levels before it to open this one.",
                       "Finish {count} more of the levels before it to open this one.",
                       journey_.levels_to_open(number_));
        canvas.panel({at.corner - half, half * 2.0F}, canvas.palette().panel, 14);
        canvas.text(tr_data(level.title), at.corner - vec2{0, 10 * canvas.unit()},
                    {21, canvas.palette().ink, ui::Align::centre, width * 0.95F});
        canvas.text(skin_note_.empty() ? note : skin_note_, at.corner + vec2{0, 13 * canvas.unit()},
                    {14, canvas.palette().soft_ink, ui::Align::centre, width * 0.95F});
    }

    SnakeGame& game_;
    shell::Services& services_;
    Journey journey_;
    int number_;
    std::string skin_note_;  // In place of the level's own, after a change of skin.

    // Of the last picture drawn.
    std::vector<std::pair<Rect, int>>
        spots_;  // Each tab and level, with the level that it selects.
    float tab_height_ = 0;
    ui::HudLayout layout_;
};

}  // namespace

void open_journey_map(SnakeGame& game, int number) {
    game.services().screens.push(std::make_shared<JourneyMap>(game, number));
}

void open_ending(SnakeGame& game) {
    game.services().feedback.play({base::Sound::best});
    game.services().menus.open(
        [&game] {
            const Journey journey{game.progress()};
            const int missing = 3 * journey_length - journey.total_stars();
            const std::string farewell =
                tr("Over six lands and under the last of the stars, the snake curls up to sleep. "
                   "{stars} Thank you for playing.",
                   {{"stars", missing == 0
                                  ? tr("You found every star!")
                                  : tr_n("It dreams of the {count} that got away.",
                                         "It dreams of the {count} that got away.", missing)}});
            ui::MenuPage page{.title = tr("Home at last"), .tiles = land_count, .columns = 3};
            for (int land = 0; land < land_count; ++land) {
                const int last = (land + 1) * levels_in_a_land;
                const auto picture = [&game, last, stars = stars_in_land(journey, land)](
                                         const ui::Canvas& canvas, Rect area) {
                    game.gallery().picture_of(journey_name(last))(canvas, area);
                    draw_tag(canvas, area, fmt::format("{} / {}", stars, 3 * levels_in_a_land),
                             true);
                };
                page.items.push_back({.label = tr(base::land_titles[land]),
                                      .note = farewell,
                                      .picture = picture,
                                      .choose = [&game, last] { open_journey_map(game, last); }});
            }
            return page;
        },
        land_count - 1);
}

}  // namespace snake3d::snake
