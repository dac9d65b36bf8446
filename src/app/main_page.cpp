#include <fmt/format.h>

#include "pages.hpp"

namespace snake3d::app {
namespace {

using base::Action;

MenuPage main_items(Desk desk) {
    Arcade& arcade = desk.arcade;
    MenuPage page{"snake3d"};
    const auto add_page = [&](const char* label, Page (*make)(Desk)) {
        page.items.push_back({.label = label, .choose = [=] { desk.menu.push(make(desk)); }});
    };
    const auto add_deed = [&](std::string label, const std::function<void()>& deed) {
        page.items.push_back({.label = std::move(label), .choose = [=] {
                                  desk.menu.close();
                                  deed();
                              }});
    };

    const Session& session = arcade.session();
    add_deed("Continue", [&] {
        if (arcade.session().is_watched()) arcade.session().run();
    });
    if (session.is_replay()) add_deed("Leave the replay", [&] { arcade.stop_watching(); });
    if (arcade.scorekeeper().kept_round()) {
        add_deed("Continue the last round", [&] { arcade.resume_kept_round(); });
    }
    add_page("New game", new_game_page);
    if (session.is_watched() && !session.is_replay()) {
        add_deed("Take over", [&] { arcade.hand_over(Driver::people); });
    } else {
        add_deed("Autopilot", [&] { arcade.hand_over(Driver::autopilot); });
    }
    add_page("Scores", scores_page);
    add_page("Settings", settings_page);
    add_page("Help", help_page);
    add_deed("Quit", [&] { arcade.quit(); });
    return page;
}

MenuPage help_items(Desk desk) {
    MenuPage page{"Help"};
    const auto add = [&](const char* label, std::initializer_list<Action> actions,
                         const char* note) {
        std::string keys;
        for (const Action action : actions)
            keys += (keys.empty() ? "" : "  ") + desk.names().of(action);
        page.items.push_back({label, keys, note});
    };
    add("Steer", {Action::left, Action::up, Action::down, Action::right},
        "Eat the gold; miss the walls and yourself. Gamepad: d-pad or stick.");
    add("Pause", {Action::primary, Action::pause}, "Any arrow goes on. Gamepad: Start.");
    add("Rewind, held", {Action::rewind},
        "Even out of a crash. The score so far is ranked; the rest is not. Gamepad: X.");
    add("New round", {Action::new_round}, "The score so far is ranked.");
    add("Fly the camera",
        {Action::camera_forward, Action::camera_left, Action::camera_back, Action::camera_right},
        "Drag the mouse to look around; the wheel zooms. Gamepad: right stick.");
    add("Raise, lower it", {Action::camera_rise, Action::camera_sink}, "");
    add("Next view, reset", {Action::next_view, Action::reset_camera},
        "Classic, top or chase. In the chase view, left and right turn the snake.");
    add("Second player",
        {Action::second_up, Action::second_left, Action::second_down, Action::second_right},
        "Choose the players under New game. The third and fourth use gamepads.");
    add("Breakout", {Action::left, Action::right, Action::primary},
        "Move with the arrows or the mouse, and serve. The paddle's ends angle the ball.");
    add("Tank: drive, fire", {Action::left, Action::right, Action::primary},
        "Shoot or dodge whatever falls. Three hits end the game.");
    add("Tank: aim, weapons",
        {Action::barrel_left, Action::barrel_right, Action::machine_gun, Action::ring,
         Action::homing},
        "The mouse aims too. The machine gun overheats; the ring and the homing volley recharge.");
    add("Full screen", {Action::fullscreen}, "");
    add("Screenshot", {Action::screenshot}, "");
    add("Frame statistics", {Action::statistics}, "");
    add("Mute", {Action::mute}, "");
    page.items.push_back({"Quit", "Ctrl+" + desk.names().of(Action::quit),
                          "A round of Snake is kept, to be continued next time."});
    return page;
}

MenuPage score_items(Desk desk, const std::shared_ptr<save::TableKey>& shown) {
    const save::Scores& scores = desk.arcade.store().scores();
    std::vector<Option<save::TableKey>> tables;
    for (const save::Table& table : scores.tables())
        tables.push_back({table.key, title(table.key)});
    if (scores.table(*shown).empty()) tables.push_back({*shown, title(*shown)});

    MenuPage page{"Scores"};
    page.items.push_back(choice(
        "", *shown, tables, [=](const save::TableKey& key) { *shown = key; },
        "Each game, board, size and pace has its own table."));
    for (const save::Score& score : scores.table(*shown)) {
        MenuItem item{.label = fmt::format("{}.  {} point{}", page.items.size(), score.points,
                                           score.points == 1 ? "" : "s"),
                      .value = score.length > 0
                                   ? fmt::format("length {}    {}", score.length, score.date)
                                   : score.date};
        if (desk.arcade.store().replay_file(score)) {
            item.note = "Choose it to watch the replay.";
            item.choose = [=] {
                if (desk.arcade.watch(score)) desk.menu.close();
            };
        }
        page.items.push_back(item);
    }
    if (page.items.size() == 1) page.items.push_back({"No scores here yet"});
    return page;
}

}  // namespace

Page main_page(Desk desk) {
    return [=] { return main_items(desk); };
}

Page help_page(Desk desk) {
    return [=] { return help_items(desk); };
}

Page scores_page(Desk desk) {
    const auto shown = std::make_shared<save::TableKey>(desk.arcade.session().table());
    return [=] { return score_items(desk, shown); };
}

}  // namespace snake3d::app
