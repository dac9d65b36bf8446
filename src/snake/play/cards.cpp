// The ways into the game, and the rounds that are waiting to be continued.
#include <fmt/format.h>

#include "pages.hpp"
#include "snake3d/base/date.hpp"
#include "snake3d/shell/menu_screen.hpp"
#include "snake3d/snake/play/contests.hpp"
#include "snake3d/snake/play/journey.hpp"
#include "snake3d/snake/view/icons.hpp"

namespace snake3d::snake {
namespace {

using scene::Rect;

ui::MenuItem journey_card(SnakeGame& game) {
    const auto journey = [&game] { return Journey{game.shell().store().progress()}; };
    return {.label = "Journey",
            .note = "48 levels in six lands, with three stars to earn in each.",
            .picture =
                [&game, journey](const ui::Canvas& canvas, Rect area) {
                    // The first levels are plain on purpose, so the card shows what they lead to.
                    const int shown = std::max(journey().next_level(), levels_in_a_land);
                    game.gallery().picture_of(journey_name(shown))(canvas, area);
                    const int stars = journey().total_stars();
                    draw_tag(canvas, area, stars > 0 ? std::to_string(stars) : "Start here",
                             stars > 0);
                },
            .choose = [&game, journey] { open_journey_map(game, journey().next_level()); }};
}

/// It may be on screen as midnight passes, so it asks for the date anew.
ui::MenuItem daily_card(SnakeGame& game) {
    return {.label = "Daily",
            .note = "One race a day, the same for everyone.",
            .picture =
                [&game](const ui::Canvas& canvas, Rect area) {
                    const base::Date date = today();
                    game.gallery().draw(canvas, area, game.gallery().daily(date));
                    const int streak = daily_streak(game.shell().store().progress(), date);
                    if (streak > 0) draw_tag(canvas, area, fmt::format("streak {}", streak), false);
                },
            .choose = [&game] { game.play(daily_challenge(game, today())); }};
}

/// A board with some twists along its foot.
ui::Drawing with_twists(ui::Drawing board) {
    return [board = std::move(board)](const ui::Canvas& canvas, Rect area) {
        board(canvas, area);
        const float side = area.size.y * 0.3F;
        glm::vec2 corner{area.centre().x - 1.55F * side, area.end().y - 1.1F * side};
        for (const Twist twist : {Twist::portals, Twist::keys, Twist::poison}) {
            draw_twist_icon(canvas, {corner, glm::vec2{side}}, twist);
            corner.x += 1.05F * side;
        }
    };
}

}  // namespace

std::vector<ui::MenuItem> cards_of(SnakeGame& game) {
    Gallery& gallery = game.gallery();
    const auto arena = [&gallery](const ui::Canvas& canvas, Rect area) {
        gallery.draw(canvas, area, {.size = {7, 7}, .players = 4, .land = "snow"});
    };
    return {journey_card(game),
            {.label = "Worlds",
             .note = "Crawl up walls, under arches and through rings. Or bring your own.",
             .picture = gallery.picture_of("castle"),
             .choose = [&game] { open_worlds(game); }},
            daily_card(game),
            {.label = "Versus",
             .note = "Friends or computer rivals: the first to win three rounds.",
             .picture = arena,
             .choose = [&game] { open_versus_page(game); }},
            {.label = "Custom",
             .note = "Any board, land, pace and mix of twists. Or a surprise.",
             .picture = with_twists(gallery.picture_of("orchard")),
             .choose = [&game] { open_custom_page(game, "Custom"); }}};
}

void open_kept_rounds(SnakeGame& game) {
    open_page(game.shell(), [&game] {
        ui::MenuPage page{"Unfinished rounds"};
        for (const save::SavedRound& round : game.shell().store().kept_rounds()) {
            page.items.push_back(
                {.label = base::printable(round.board),
                 .value = fmt::format("score {}    {}", round.points, round.date),
                 .note = base::printable(round.table.title) + (round.ranked ? "" : ", unranked"),
                 .choose = [&game, id = round.id] { game.continue_round(id); }});
        }
        if (page.items.empty()) {
            page.items.push_back(
                {"None", "", "A round with a score is kept here if you quit in the middle of it."});
        }
        return page;
    });
}

}  // namespace snake3d::snake
