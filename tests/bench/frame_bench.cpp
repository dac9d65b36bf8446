// The cost of a frame in every game and board, beside a bare scene drawn in the same run.
// See docs/performance.md.
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <regex>
#include <span>

#include "bare_scene.hpp"
#include "scenarios.hpp"
#include "snake3d/gfx/renderer.hpp"
#include "snake3d/platform/window.hpp"
#include "snake3d/save/file.hpp"

namespace {

using namespace snake3d;
using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr int warm_up_frames = 10;  // By then a still picture has been smoothed.

/// The times of a run of frames, in milliseconds.
struct Times {
    template <class Draw>
    void take(platform::Window& window, Draw draw) {
        const Clock::time_point start = Clock::now();
        const std::clock_t cpu_start = std::clock();
        window.wait(0ms);
        draw();
        window.present();
        cpu.push_back(1000.0 * (std::clock() - cpu_start) / CLOCKS_PER_SEC);
        wall.push_back(1000 * base::seconds(Clock::now() - start));
    }

    std::vector<double> cpu;  // Of all threads.
    std::vector<double> wall;
};

double percentile(std::vector<double> times, int percent) {
    times.erase(times.begin(), times.begin() + warm_up_frames);
    std::ranges::sort(times);
    return times[(times.size() - 1) * percent / 100];
}

struct Variant {
    std::string name;
    base::Size size;
    base::Quality quality;
    bool camera_moves;
};

std::vector<Variant> variants() {
    std::vector<Variant> all;
    for (const base::Size size : {base::Size{800, 600}, {1280, 720}, {1920, 1080}}) {
        for (int i = 0; i < 4; ++i) {
            all.push_back({fmt::format("{}x{}/{}/{}", size.width, size.height,
                                       i < 2 ? "fast" : "high", i % 2 == 0 ? "still" : "moving"),
                           size, i < 2 ? base::Quality::fast : base::Quality::high, i % 2 == 1});
        }
    }
    return all;
}

void resize(platform::Window& window, base::Size size) {
    window.grant({size});
    for (int tries = 0; tries < 100 && window.size().window != size; ++tries) window.wait(20ms);
}

void run(const std::regex& filter, int frames, const char* pictures, std::span<char*> levels) {
    const auto folder = std::filesystem::temp_directory_path() / ("snake3d-" + save::fresh_name());
    platform::Window window({base::Size{800, 600}}, false);
    gfx::Renderer renderer(platform::Window::gl_function);
    const bench::BareScene bare;
    fmt::print("{:<42}{:>9}{:>8}{:>8}{:>9}{:>7}\n", "case", "first ms", "cpu ms", "p99 ms",
               "bare ms", "ratio");

    for (const bench::Scenario& scenario : bench::scenarios({levels.begin(), levels.end()})) {
        std::string opening;
        for (const Variant& variant : variants()) {
            std::string name = scenario.name + '/' + variant.name;
            if (!std::regex_search(name, filter)) continue;
            if (opening.empty()) opening = opening_of(scenario);
            resize(window, variant.size);
            bench::Playing playing(scenario, opening, window.size(), folder);
            const auto draw = [&] {
                renderer.draw(playing.next_frame(variant.camera_moves), variant.quality);
            };

            const glm::ivec2 pixels{window.size().framebuffer.width,
                                    window.size().framebuffer.height};
            // Taking turns gives both the same share of the machine's slow spells.
            Times game;
            Times floor;
            for (int i = 0; i < warm_up_frames + frames; ++i) {
                game.take(window, draw);
                floor.take(window, [&] { bare.draw(pixels, scenario.full ? 120 : 3); });
            }
            const double cpu = percentile(game.cpu, 50);
            const double bare_cpu = percentile(floor.cpu, 50);
            fmt::print("{:<42}{:9.1f}{:8.2f}{:8.2f}{:9.2f}{:7.2f}\n", name, game.cpu.front(), cpu,
                       percentile(game.wall, 99), bare_cpu, cpu / bare_cpu);
            if (pictures == nullptr) continue;
            draw();
            std::ranges::replace(name, '/', '-');
            save::write_file(std::filesystem::path(pictures) / (name + ".png"),
                             encode_png(gfx::read_pixels(pixels)));
        }
    }
    std::filesystem::remove_all(folder);
}

}  // namespace

int main(int argc, char** argv) {
    try {
        run(std::regex(argc > 1 ? argv[1] : ""), argc > 2 ? std::max(1, std::stoi(argv[2])) : 200,
            argc > 3 ? argv[3] : nullptr, std::span(argv, argc).subspan(std::min(argc, 4)));
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(
            stderr,
            "frame_bench: %s\nusage: frame_bench [REGEX [FRAMES [PICTURE FOLDER [LEVEL...]]]]\n",
            error.what());
        return 1;
    }
}
