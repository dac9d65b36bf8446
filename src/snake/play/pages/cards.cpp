// The ways into the game, and the rounds that are waiting to be continued.

#include "pages.hpp"
#include "snake3d/base/text.hpp"
#include "snake3d/save/file.hpp"
#include "snake3d/snake/options/option_json.hpp"
#include "snake3d/snake/play/contests/contests.hpp"
#include "snake3d/snake/play/contests/journey.hpp"
#include "snake3d/snake/view/items/icons.hpp"

namespace snake3d::snake {
namespace {

using scene::Rect;

ui::MenuItem journey_card(SnakeGame& game) {
    const auto journey = [&game] { return Journey{game.progress()}; };
    return {.label = tr("Journey"),
            .note = tr("48 levels in six lands, with three stars to earn in each."),
            .picture =
                [&game, journey](const ui::Canvas& canvas, Rect area) {
                    // The first levels are plain on purpose, so the card shows what they lead to.
                    const int shown = std::max(journey().next_level(), levels_in_a_land);
                    game.gallery().picture_of(journey_name(shown))(canvas, area);
                    const int stars = journey().total_stars();
                    draw_tag(canvas, area, stars > 0 ? std::to_string(stars) : tr("Start here"),
                             stars > 0);
                },
            .choose = [&game, journey] { open_journey_map(game, journey().next_level()); }};
}

void draw_done(const ui::Canvas& canvas, Rect area) {
    canvas.panel(area, faded(canvas.palette().panel, 0.6F), 9);
    const glm::vec2 at = area.corner + area.size * glm::vec2{0.5F, 0.3F};
    draw_star(canvas, Rect{at}.grown(0.22F * area.size.y), true);
    canvas.text(tr("Done"), {at.x, at.y + 0.31F * area.size.y},
                {15, canvas.palette().ink, ui::Align::centre, area.size.x});
}

/// It may be on screen as midnight passes, so it asks for the date anew.
ui::MenuItem daily_card(SnakeGame& game) {
    return {.label = tr("Daily"),
            .note = tr("One race a day, the same for everyone."),
            .picture =
                [&game](const ui::Canvas& canvas, Rect area) {
                    const base::Date date = save::today();
                    game.gallery().draw(canvas, area, game.gallery().daily(date));
                    if (has_finished_daily(game.progress(), date)) draw_done(canvas, area);
                    const int streak = daily_streak(game.progress(), date);
                    if (streak > 0)
                        draw_tag(canvas, area, tr("streak {streak}", {{"streak", streak}}), false);
                },
            .choose = [&game] { game.play(daily_challenge(game, save::today())); }};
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

std::vector<ui::MenuItem> SnakeGame::cards() {
    const auto arena = [this](const ui::Canvas& canvas, Rect area) {
        gallery_.draw(canvas, area, {.size = {7, 7}, .players = 4, .land = "snow"});
    };
    const ui::Drawing castle = gallery_.picture_of("castle");
    const ui::Drawing orchard = with_twists(gallery_.picture_of("orchard"));
    return {journey_card(*this),
            {.label = tr("Worlds"),
             .note = tr("Crawl up walls, under arches and through rings. Or bring your own."),
             .picture = castle,
             .choose = [this] { open_worlds(*this); }},
            daily_card(*this),
            {.label = tr("Versus"),
             .note = tr("Friends or computer rivals: the first to win three rounds."),
             .picture = arena,
             .choose = [this] { open_versus_page(*this); }},
            {.label = tr("Custom"),
             .note = tr("Any board, land, pace and mix of twists. Or a surprise."),
             .picture = orchard,
             .choose = [this] { open_custom_page(*this, N_("Custom")); }}};
}

void open_kept_rounds(SnakeGame& game) {
    game.services().menus.open([&game] {
        ui::MenuPage page{tr("Unfinished rounds")};
        for (const save::SavedRound& round : game.services().store.kept_rounds()) {
            std::vector<std::string> heading = game.info.heading_of(round.table);
            if (!round.ranked) heading.push_back(tr("unranked"));
            page.items.push_back({.label = base::printable(
                                      board_name(parse_values(round.table.key), round.table.title)),
                                  .value = standing_of(round) + "    " + round.date,
                                  .note = base::joined(heading),
                                  .choose = [&game, id = round.id] { game.continue_round(id); }});
        }
        if (page.items.empty()) {
            page.items.push_back(
                {tr("None"), "", tr("A round is kept here if you quit in the middle of it.")});
        }
        return page;
    });
}

}  // namespace snake3d::snake
