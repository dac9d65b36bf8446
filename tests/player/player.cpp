#include "player.hpp"

#include <fmt/format.h>

#include <fstream>

#include "snake3d/cli/commands.hpp"
#include "snake3d/save/file.hpp"
#include "snake3d/scene/frame/font.hpp"
#include "snake3d/snake/ai/rival.hpp"
#include "snake3d/snake/play/screens/replay_screen.hpp"

namespace snake3d::test {
namespace {

namespace fs = std::filesystem;

/// Repeats an action until it has done its job. One that never does fails the test.
template <class Done, class Action>
void until(const std::string& goal, Done done, Action action) {
    for (int tries = 0; !done(); ++tries) {
        if (tries == 50'000) throw std::logic_error("never reached: " + goal);
        action();
    }
}

std::vector<std::string> words_of(const Launch& launch) {
    std::vector<std::string> words = launch.more;
    const auto add = [&](const char* name, const auto& value) {
        words.insert(words.end(), {name, fmt::format("{}", value)});
    };
    if (!launch.game.empty()) words.push_back(launch.game);
    if (launch.replay) add("replay", launch.replay->string());
    if (launch.mode) add("--mode", name(*launch.mode));
    if (launch.level) add("--level", *launch.level);
    if (launch.size) add("--size", fmt::format("{}x{}", launch.size->width, launch.size->height));
    if (launch.speed) add("--speed", *launch.speed);
    if (launch.players) add("--players", *launch.players);
    if (launch.rivals) add("--rivals", *launch.rivals);
    if (launch.autopilot) words.emplace_back("--autopilot");
    if (launch.record) add("--record", launch.record->string());
    if (launch.seed) add("--seed", *launch.seed);
    return words;
}

}  // namespace

Player::Player(const Launch& launch, const shell::Settings& saved)
    : own_home_(std::in_place), home(own_home_.value().path()) {
    this->launch(launch);
    if (saved == shell::Settings{}) return;
    shell->settings.change([&](shell::Settings& settings) { settings = saved; });
    this->launch(launch);
}

Player::Player(fs::path shared_home, const Launch& launch) : home(std::move(shared_home)) {
    this->launch(launch);
}

void Player::launch(const Launch& launch, const base::Resized& size) {
    quit();
    cli::Command command = cli::parse(words_of(launch));
    command.launch.trace = trace_file;
    store = std::make_unique<save::Store>(folders);
    shell = cli::make_shell(command, *store, log);
    size_ = size;
    shell->open(size, {});
    frame_of(0s);
}

void Player::quit() {
    if (shell) send(base::QuitAsked{});
    kill();
}

void Player::kill() {
    shell.reset();
    store.reset();
}

Update Player::send(const base::Event& event) {
    if (const auto* size = std::get_if<base::Resized>(&event)) size_ = *size;
    const Update update = shell->update({&event, 1}, 0s);
    if (std::holds_alternative<base::KeyEvent>(event))
        store->flush();  // No test waits on the disk.
    return heard(update);
}

void Player::tap(std::initializer_list<Key> keys) {
    for (const Key key : keys) {
        press(key);
        release(key);
    }
}

void Player::tap(base::PadButton button, int pad) {
    send(base::PadState{pad, 1U << static_cast<int>(button)});
    send(base::PadState{pad});
}

void Player::point_at(glm::vec2 pixel) {
    const glm::vec2 place =
        pixel * (static_cast<float>(size_.window.width) / size_.framebuffer.width);
    send(base::PointerMoved{place.x, place.y});
}

void Player::click_at(glm::vec2 pixel) {
    shell->frame();
    point_at(pixel);
    send(base::PointerButton{true});
    send(base::PointerButton{false});
}

void Player::click(const std::string& label) {
    const auto shown = labels();
    const auto found = std::ranges::find(shown, label, &scene::Label::text);
    if (found == shown.end()) throw std::logic_error(label + " is not on the screen:\n" + screen());
    click_at(found->at + glm::vec2{2, 0});
}

void Player::drag(glm::vec2 by) {
    const glm::vec2 start{400, 300};
    point_at(start);
    send(base::PointerButton{true});
    point_at(start + by);
    send(base::PointerButton{false});
}

void Player::wait(base::Duration time, int frames_per_second) {
    const base::Duration frame = base::Duration(1s) / frames_per_second;
    for (; time > 0s; time -= frame) frame_of(std::min(frame, time));
}

void Player::wait_for_step() {
    const int before = steps();
    until(
        "a step", [&] { return steps() != before; }, [&] { frame_of(10ms); });
}

void Player::wait_for_end() {
    until(
        "the end", [&] { return phase() == Phase::over; }, [&] { frame_of(50ms); });
}

void Player::step_with(snake::Turn turn) {
    tap(arrows[static_cast<int>(turned(round().state().snakes[0].bearing, turn))]);
    wait_for_step();
}

void Player::eat_up_to(int points) {
    const auto steer = [&] {
        step_with(ai::rival_turn(round().state(), 0, snake::Strength::hard));
    };
    until(
        "the score", [&] { return status().scores[0] >= points; }, steer);
}

void Player::play_to_the_end() {
    ai::Pilot pilot;
    const auto steer = [&] { step_with(pilot.choose(round().state(), 0)); };
    until(
        "the last step", [&] { return round().game().over(); }, steer);
    wait_for_end();
}

void Player::select(const std::string& label) {
    if (!in_menu()) throw std::logic_error("the menu has closed before " + label);
    const ui::MenuPage shown = page();
    const auto wanted =
        std::ranges::find(shown.items, label, &ui::MenuItem::label) - shown.items.begin();
    if (wanted == std::ssize(shown.items))
        throw std::logic_error(label + " is not in the menu:\n" + screen());
    const auto move = [&] {
        tap(wanted < shown.tiles && menu().selected() < shown.tiles ? Key::right : Key::down);
    };
    until(
        label, [&] { return menu().selected() == wanted; }, move);
}

void Player::choose(std::initializer_list<const char*> labels) {
    if (!in_menu()) tap(Key::escape);
    for (const char* label : labels) {
        select(label);
        tap(Key::enter);
    }
}

void Player::close_menu() {
    while (in_menu()) tap(Key::escape);
}

bool Player::is_watching_replay() const {
    return dynamic_cast<snake::ReplayScreen*>(&game()) != nullptr;
}

snake::Spot Player::head(int snake) const {
    return round().state().board->spot_of(round().state().snakes[snake].head().cell);
}

// NOLINTNEXTLINE(readability-make-member-function-const): it draws a frame.
std::vector<scene::Label> Player::labels() {
    std::vector<scene::Label> found;
    for (const scene::Mark& mark : shell->frame().overlay) {
        if (const auto* label = std::get_if<scene::Label>(&mark)) found.push_back(*label);
    }
    return found;
}

std::string Player::screen() {
    std::string text;
    for (const scene::Label& label : labels()) text += label.text + '\n';
    return text;
}

void Player::expect_text_to_fit() {
    for (const base::Size size : {base::Size{640, 480}, {3840, 2160}, {480, 1000}, {1080, 1920}}) {
        resize(size);
        const scene::Rect window{{0, 0}, {size.width, size.height}};
        for (const scene::Label& label : labels()) {
            const glm::vec2 half_height{0, label.size / 2.0F};
            const glm::vec2 width{scene::text_width(label.text, label.size), 0};
            EXPECT_TRUE(window.contains(label.at - half_height) &&
                        window.contains(label.at + width + half_height))
                << label.text << " in " << size.width << 'x' << size.height;
        }
    }
}

std::vector<std::string> Player::trace(const std::string& event) const {
    std::vector<std::string> lines;
    std::ifstream file(trace_file);
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with(R"({"event":")" + event)) lines.push_back(line);
    }
    return lines;
}

std::vector<int> Player::ranked() {
    if (store) store->flush();
    std::vector<int> points;
    const save::Scores scores = save::read_scores(folders.scores_file());
    for (const save::Table& table : scores.tables) {
        for (const save::Score& score : table.scores) points.push_back(score.points);
    }
    return points;
}

std::vector<int> Player::kept() const {
    store->flush();
    std::vector<int> points;
    for (const save::SavedRound& round : store->kept_rounds()) points.push_back(round.points);
    return points;
}

std::vector<int> Player::left_replays() const {
    std::vector<int> points;
    for (const fs::path& file : save::files_in(folders.replays())) {
        if (!file.filename().string().starts_with("round-")) continue;
        points.push_back(snake::load_replay(file).claimed.scores[0]);
    }
    return points;
}

shell::Settings Player::saved_settings() {
    if (store) store->flush();
    shell::Settings settings;
    read_settings(save::Store(folders).settings(), shell->controls.actions, settings);
    return settings;
}

fs::path Player::write(const std::string& name, std::string_view text) const {
    save::write_file(home / name, text);
    return home / name;
}

Update Player::heard(Update update) {
    for (const base::Cue& cue : update.cues) sounds.push_back(cue.sound);
    return update;
}

fs::path stored_replay(const std::string& name) {
    return fs::path(SNAKE3D_TESTS_DIR) / "replays" / (name + ".json");
}

}  // namespace snake3d::test
