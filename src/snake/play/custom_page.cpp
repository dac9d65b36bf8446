// Choosing a round, row by row from the table of options, beside a picture of it.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "pages.hpp"
#include "snake3d/scene/land.hpp"
#include "snake3d/shell/menu_screen.hpp"
#include "snake3d/snake/play/contests.hpp"
#include "snake3d/snake/play/journey.hpp"
#include "snake3d/snake/view/icons.hpp"

namespace snake3d::snake {
namespace {

using base::Json;
using Draft = std::shared_ptr<Choice>;

void draw_preview(SnakeGame& game, const Setup& setup, const ui::Canvas& canvas, scene::Rect area) {
    const float unit = canvas.unit();
    const scene::Rect picture{area.corner,
                              {area.size.x, std::min(area.size.x, area.size.y * 0.62F)}};
    game.gallery().draw(canvas, picture, setup);
    const float side = std::min(area.size.x / 4, (area.size.y - picture.size.y - 8 * unit) / 2);
    int shown = 0;
    for (std::size_t i = 0; i < twist_names.size(); ++i) {
        if (!setup.twists.has(static_cast<Twist>(i))) continue;
        const glm::vec2 corner = glm::vec2{area.corner.x, picture.end().y + 8 * unit} +
                                 glm::vec2{shown % 4, shown / 4} * side;
        draw_twist_icon(canvas, scene::Rect{corner, glm::vec2{side}}.grown(-4 * unit),
                        static_cast<Twist>(i));
        ++shown;
    }
}

ui::Drawing preview_of(SnakeGame& game, const Setup& setup) {
    return [&game, setup](const ui::Canvas& canvas, scene::Rect area) {
        draw_preview(game, setup, canvas, area);
    };
}

ui::MenuPage twist_items(SnakeGame& game, const Draft& draft) {
    const Setup setup = draft->setup();
    ui::MenuPage page{.title = "Twists", .preview = preview_of(game, setup)};
    for (std::size_t i = 0; i < twist_names.size(); ++i) {
        const auto twist = static_cast<Twist>(i);
        const Twists toggled{setup.twists.bits ^ Twists{}.with(twist).bits};
        page.items.push_back(
            {.label = std::string(twist_words[i].title),
             .value = setup.twists.has(twist) ? "On" : "Off",
             .note = std::string(twist_words[i].explanation),
             .picture = [twist](const ui::Canvas& canvas,
                                scene::Rect area) { draw_twist_icon(canvas, area, twist); },
             .adjust = [draft, toggled](int) { draft->set("twists", names_of(toggled)); }});
    }
    return page;
}

std::vector<Offer> offer_lands() {
    std::vector<Offer> offers{{Json(), "Automatic", "The scenery and the music."}};
    for (const scene::Land& land : scene::lands())
        offers.push_back({land.name, land.title, offers.front().note});
    return offers;
}

/// Nothing, if the option means nothing to the draft.
std::optional<ui::MenuItem> option_item(SnakeGame& game, const Draft& draft, const Option& option) {
    const Setup setup = draft->setup();
    const auto set = [&game, draft, &option](const Json& value) {
        return game.shell().attempt([&] { draft->set(option.name, value); });
    };
    if (option.name == "level" && setup.level) {
        const auto pick = [&game, set](const std::string& source) {
            if (set(source)) game.shell().pop();
        };
        const Collection collection =
            setup.mode == Mode::maze ? Collection::mazes : Collection::worlds;
        return ui::MenuItem{
            .label = std::string(option.label),
            .value = setup.level->title,
            .note = "Choose this to see them all.",
            .choose = [=, &game] { open_level_picker(game, collection, setup.source, pick); }};
    }
    std::vector<ui::Choice<Json>> choices;
    for (const Offer& offer : option.name == "land" ? offer_lands() : option.offers(setup)) {
        choices.push_back({offer.value, offer.name, offer.note});
    }
    if (choices.empty()) return std::nullopt;
    ui::MenuItem item = ui::choice(option.label, option.write(setup), choices, set);
    if (option.name == "twists") {
        item.note += " Choose this to mix them.";
        item.choose = [&game, draft] {
            open_page(game.shell(), [&game, draft] { return twist_items(game, draft); });
        };
    }
    return item;
}

ui::MenuPage option_items(SnakeGame& game, const Draft& draft, const char* title) {
    const auto play = [&game, draft] { game.shell().attempt([&] { game.play_choice(*draft); }); };
    ui::MenuPage page{.title = title, .preview = preview_of(game, draft->setup())};
    page.items.push_back({.label = "Play", .note = summary_of(draft->setup()), .choose = play});
    for (const Option& option : options()) {
        if (auto item = option_item(game, draft, option)) page.items.push_back(std::move(*item));
    }
    return page;
}

}  // namespace

ui::MenuItem skin_item(SnakeGame& game) {
    const Journey journey{game.shell().store().progress()};
    std::vector<ui::Choice<int>> choices;
    std::string note = "Stars from the Journey unlock more.";
    for (int skin = static_cast<int>(skins.size()) - 1; skin >= 0; --skin) {
        if (!journey.has_skin(skin))
            note = fmt::format("{} stars on the Journey unlock {}.", stars_for_skin[skin],
                               skins[skin].title);
        else
            choices.insert(choices.begin(), {skin, std::string(skins[skin].title), note});
    }
    return ui::choice("Skin", game.skin(), choices, [&game](int skin) { game.wear(skin); });
}

void open_custom_page(SnakeGame& game, const char* title) {
    open_page(game.shell(), [&game, title, draft = std::make_shared<Choice>(game.choice())] {
        ui::MenuPage page = option_items(game, draft, title);
        page.items.push_back(skin_item(game));
        page.items.push_back({.label = "Surprise me",
                              .note = "Deals a board, a land and some twists.",
                              .choose = [&game] { game.play_surprise(); }});
        page.items.push_back(
            {.label = "Plain Snake",
             .note = "Plays the classic board alone, and clears every choice above.",
             .choose = [&game] { game.play_plain(); }});
        return page;
    });
}

void open_versus_page(SnakeGame& game) {
    const auto draft = std::make_shared<Choice>(game.choice());
    if (draft->setup().snake_count() == 1) {
        *draft = Choice({.size = {15, 15}, .rivals = 1, .land = draft->own().land});
    }
    open_page(game.shell(), [&game, draft] {
        ui::MenuPage page = option_items(game, draft, "Versus");
        // Who plays comes first here.
        std::stable_partition(page.items.begin() + 1, page.items.end(),
                              [](const ui::MenuItem& item) {
                                  return item.label == "Players" || item.label == "Rivals" ||
                                         item.label == "Their strength";
                              });
        return page;
    });
}

}  // namespace snake3d::snake
