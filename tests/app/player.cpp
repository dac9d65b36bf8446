#include "player.hpp"

#include <fstream>

#include "snake3d/save/file.hpp"
#include "snake3d/snake/ai/rival.hpp"

namespace snake3d::app {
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

}  // namespace

Player::Player(const Launch& launch, const save::Settings& saved)
    : home(fs::temp_directory_path() / ("snake3d player é " + save::fresh_name())) {
    fs::create_directory(home);
    if (saved != save::Settings{}) save::Store(folders).save_settings(saved);
    this->launch(launch);
}

Player::~Player() {
    app.reset();
    store.reset();
    fs::remove_all(home);
}

void Player::launch(Launch launch, const base::Resized& size) {
    quit();
    launch.seed = launch.seed.value_or(7);
    launch.trace = home / "trace";
    store = std::make_unique<save::Store>(folders);
    app = std::make_unique<App>(launch, *store, log);
    size_ = size;
    app->open(size, {});
    frame_of(0s);
}

void Player::quit() {
    if (app) send(base::QuitAsked{});
    app.reset();
    store.reset();
}

Update Player::send(const base::Event& event) {
    if (const auto* size = std::get_if<base::Resized>(&event)) size_ = *size;
    return heard(app->update({&event, 1}, 0s));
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
    app->frame();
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

void Player::eat_up_to(int points) {
    const auto steer = [&] {
        const snake::State& state = round().state();
        const snake::Turn turn = ai::rival_turn(state, 0, snake::Strength::hard);
        tap(arrows[static_cast<int>(turned(state.snakes[0].bearing, turn))]);
        wait_for_step();
    };
    until(
        "the score", [&] { return session().status().scores[0] >= points; }, steer);
}

void Player::select(const std::string& label) {
    if (!app->menu().is_open()) throw std::logic_error("the menu has closed before " + label);
    for (auto rows = app->menu().picture().rows.size(); rows > 0; --rows) {
        if (row().label == label) return;
        tap(Key::down);
    }
    throw std::logic_error(label + " is not in the menu:\n" + screen());
}

void Player::choose(std::initializer_list<const char*> labels) {
    if (!app->menu().is_open()) tap(Key::escape);
    for (const char* label : labels) {
        select(label);
        tap(Key::enter);
    }
}

ui::MenuRow Player::row() const {
    const ui::MenuPicture picture = app->menu().picture();
    return picture.rows[picture.selected];
}

snake::Spot Player::head(int snake) const {
    return round().state().board->spot_of(round().state().snakes[snake].head().cell);
}

// NOLINTNEXTLINE(readability-make-member-function-const): it draws a frame.
std::vector<scene::Label> Player::labels() {
    std::vector<scene::Label> found;
    for (const scene::Mark& mark : app->frame().overlay) {
        if (const auto* label = std::get_if<scene::Label>(&mark)) found.push_back(*label);
    }
    return found;
}

std::string Player::screen() {
    std::string text;
    for (const scene::Label& label : labels()) text += label.text + '\n';
    return text;
}

std::vector<std::string> Player::trace(const std::string& event) const {
    std::vector<std::string> lines;
    std::ifstream file(home / "trace");
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with(R"({"event":")" + event)) lines.push_back(line);
    }
    return lines;
}

std::vector<int> Player::ranked() {
    if (store) store->flush();
    std::vector<int> points;
    const save::Scores scores = save::read_scores(folders.scores_file());
    for (const save::Table& table : scores.tables()) {
        for (const save::Score& score : table.scores) points.push_back(score.points);
    }
    return points;
}

save::Settings Player::saved_settings() {
    if (store) store->flush();
    return save::read_settings(folders.settings_file()).settings;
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

}  // namespace snake3d::app
