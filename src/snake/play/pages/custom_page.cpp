// Choosing a round, row by row from the table of options, beside a picture of it.

#include <algorithm>

#include "pages.hpp"
#include "snake3d/base/text.hpp"
#include "snake3d/snake/play/contests/contests.hpp"
#include "snake3d/snake/play/contests/journey.hpp"
#include "snake3d/snake/view/items/icons.hpp"

namespace snake3d::snake {
namespace {

using Draft = std::shared_ptr<Choice>;

void draw_preview(SnakeGame& game, const Setup& setup, const ui::Canvas& canvas, scene::Rect area) {
    const float unit = canvas.unit();
    const scene::Rect picture{area.corner,
                              {area.size.x, std::min(area.size.x, area.size.y * 0.62F)}};
    game.gallery().draw(canvas, picture, setup);
    const float side = std::min(area.size.x / 4, (area.size.y - picture.size.y - 8 * unit) / 2);
    int shown = 0;
    for (const int i : setup.twists.list()) {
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

ui::MenuPage twist_items(SnakeGame& game, const Draft& draft, const Option& option) {
    const Setup setup = draft->setup();
    ui::MenuPage page{.title = tr("Twists"), .preview = preview_of(game, setup)};
    for (std::size_t i = 0; i < twist_names.size(); ++i) {
        const auto twist = static_cast<Twist>(i);
        const Twists toggled{setup.twists.bits ^ Twists{}.with(twist).bits};
        page.items.push_back(
            {.label = tr(twist_words[i].title),
             .value = setup.twists.has(twist) ? tr("On") : tr("Off"),
             .note = tr(twist_words[i].explanation),
             .picture = [twist](const ui::Canvas& canvas,
                                scene::Rect area) { draw_twist_icon(canvas, area, twist); },
             .adjust = [draft, &option,
                        toggled](int) { draft->set(option, base::joined(names_of(toggled))); }});
    }
    return page;
}

/// Nothing, if the option means nothing to the draft.
std::optional<ui::MenuItem> option_item(SnakeGame& game, const Draft& draft, const Option& option) {
    const Setup setup = draft->setup();
    const auto set = [&game, draft, &option](const std::string& value) {
        return game.services().feedback.attempt([&] { draft->set(option, value); });
    };
    if (option.kind == Option::Kind::level && setup.level) {
        const auto pick = [&game, set](const std::string& source) {
            if (set(source)) game.services().screens.pop();
        };
        const Collection collection =
            setup.mode == Mode::maze ? Collection::mazes : Collection::worlds;
        return ui::MenuItem{
            .label = tr(option.label),
            .value = tr_data(setup.level->title),
            .note = tr("Choose this to see them all."),
            .choose = [=, &game] { open_level_picker(game, collection, setup.source, pick); }};
    }
    std::vector<ui::Choice<std::string>> choices;
    for (const Offer& offer : option.offers(setup)) {
        choices.push_back({offer.value, offer.name, offer.note});
    }
    if (choices.empty()) return std::nullopt;
    ui::MenuItem item = ui::choice(tr(option.label), option.write(setup), choices, set);
    if (option.kind == Option::Kind::twists) {
        item.note += ' ' + tr("Choose this to mix them.");
        item.choose = [&game, draft, &option] {
            game.services().menus.open(
                [&game, draft, &option] { return twist_items(game, draft, option); });
        };
    }
    return item;
}

/// The rows on `first` come before the others.
ui::MenuPage option_items(SnakeGame& game, const Draft& draft, Message title, Option::Topic first) {
    const auto play = [&game, draft] {
        game.services().feedback.attempt([&] { game.play_choice(*draft); });
    };
    ui::MenuPage page{.title = tr(title), .preview = preview_of(game, draft->setup())};
    page.items.push_back({.label = tr("Play"), .note = summary_of(draft->setup()), .choose = play});
    for (const bool leads : {true, false}) {
        for (const Option& option : options()) {
            if ((option.topic == first) != leads) continue;
            if (auto item = option_item(game, draft, option))
                page.items.push_back(std::move(*item));
        }
    }
    return page;
}

}  // namespace

ui::MenuItem skin_item(SnakeGame& game) {
    const Journey journey{game.progress()};
    std::vector<ui::Choice<int>> choices;
    std::string note = tr("Stars from the Journey unlock more.");
    for (int skin = static_cast<int>(skins.size()) - 1; skin >= 0; --skin) {
        if (!journey.has_skin(skin))
            note = tr_n("{count} star on the Journey unlocks {skin}.",
                        "{count} stars on the Journey unlock {skin}.", stars_for_skin[skin],
                        {{"skin", tr(skins[skin].title)}});
        else
            choices.insert(choices.begin(), {skin, tr(skins[skin].title), note});
    }
    return ui::choice(tr("Skin"), game.skin(), choices, [&game](int skin) { game.wear(skin); });
}

void open_custom_page(SnakeGame& game, Message title) {
    game.services().menus.open([&game, title, draft = std::make_shared<Choice>(game.choice())] {
        ui::MenuPage page = option_items(game, draft, title, Option::Topic::board);
        page.items.push_back(skin_item(game));
        page.items.push_back({.label = tr("Surprise me"),
                              .note = tr("Deals a board, a land and some twists."),
                              .choose = [&game] { game.play_surprise(); }});
        page.items.push_back(
            {.label = tr("Plain Snake"),
             .note = tr("Plays the classic board alone, and clears every choice above."),
             .choose = [&game] { game.play_plain(); }});
        return page;
    });
}

void open_versus_page(SnakeGame& game) {
    const auto draft = std::make_shared<Choice>(game.choice());
    if (draft->setup().snake_count() == 1) {
        *draft = Choice({.size = {15, 15}, .rivals = 1, .land = draft->own().land});
    }
    game.services().menus.open(
        [&game, draft] { return option_items(game, draft, N_("Versus"), Option::Topic::players); });
}

}  // namespace snake3d::snake
