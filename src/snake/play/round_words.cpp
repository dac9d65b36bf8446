// What the screen says over a round that is being played.
#include <fmt/format.h>

#include <algorithm>

#include "snake3d/snake/play/actions.hpp"
#include "snake3d/snake/play/round_screen.hpp"
#include "words.hpp"

namespace snake3d::snake {
namespace {

using namespace std::chrono_literals;
using shell::Phase;

bool is_same_board(const save::TableId& a, const save::TableId& b) {
    return std::ranges::all_of(std::array{"mode", "level", "size"}, [&](const char* part) {
        return a.key.value(part, base::Json()) == b.key.value(part, base::Json());
    });
}

}  // namespace

void RoundScreen::show(const scene::Stage& stage, const ui::Canvas& canvas, ui::Hud& hud) {
    SnakeScreen::show(stage, canvas, hud);
    const shell::KeyNames names = shell_.key_names();
    if (hud.card) {
        if (is_assisted()) hud.card->lines.emplace_back("Assisted, so not ranked");
        hud.card->hints.push_back(names.hint({action::rewind}, "Rewind"));
        hud.card->hints.push_back(names.hint({action::recall}, "Watch"));
    }
    if (is_watched()) {
        add_watching_hints(hud, "Autopilot");
        if (!hud.card) hud.hints.push_back(names.hint({action::recall}, "Take over"));
        return;
    }
    if (is_assisted()) {
        hud.right.push_back({"Unranked"});
    } else if (setup().players == 1) {
        standing_.describe(hud, points(), now());
    }
    if (phase() == Phase::ready) word_start(hud);
    contest_->describe(hud, round_.game(), now());
    const std::vector steering{action::left, action::up, action::down, action::right};
    if (phase() == Phase::paused) {
        hud.banner = is_rewinding() ? "Rewinding" : "Paused";
        hud.hints = {names.hint(steering, "Steer on")};
        if (setup().snake_count() == 1)
            hud.hints.push_back(names.hint({action::dash}, "Dash, held"));
    }
    if (phase() == Phase::running && round_.is_waiting()) {
        hud.hints = {names.hint(steering, "Steer away")};
    }
    if (phase() == Phase::running && countdown_ > 0s)
        hud.countdown = static_cast<int>((countdown_ - 1ns) / count_length) + 1;
}

void RoundScreen::word_start(ui::Hud& hud) const {
    const shell::KeyNames names = shell_.key_names();
    hud.hints = starting_hints(setup().players, look(), names);
    hud.advice = advice_on(setup());
    if (is_at_front_door()) {
        std::erase_if(hud.hints,
                      [](const ui::Hint& hint) { return hint.action == action::next_view; });
        hud.hints.push_back(names.hint({action::cards}, "Cards"));
    } else if (setup().level) {
        hud.banner = setup().level->title;
    }
    const bool is_new_here =
        shell_.store().scores().tables.empty() && shell_.store().kept_rounds().empty();
    if (flew_before_steering_ && is_new_here) {
        hud.advice =
            "That key flies the camera: steer with the arrows. Settings can make WASD steer too.";
    }
    if (const save::SavedRound* kept = offered_round()) {
        const char* which = is_same_board(kept->table, table()) ? "here" : "the latest";
        hud.hints.resize(std::min<std::size_t>(hud.hints.size(), setup().players));
        hud.hints.push_back(
            names.hint({action::recall}, fmt::format("Continue {}: {}, score {}", which,
                                                     base::printable(kept->board), kept->points)));
    }
}

/// Before a new round starts: the newest that was kept on this board, or else, in free play,
/// the newest of all.
const save::SavedRound* RoundScreen::offered_round() const {
    const std::vector<save::SavedRound>& kept = shell_.store().kept_rounds();
    if (phase() != Phase::ready || timeline_.size() > 0 || kept.empty()) return nullptr;
    const auto here = std::ranges::find_if(
        kept, [&](const save::SavedRound& round) { return is_same_board(round.table, table()); });
    if (here != kept.end()) return &*here;
    return contest_->name().empty() ? &kept.front() : nullptr;
}

}  // namespace snake3d::snake
