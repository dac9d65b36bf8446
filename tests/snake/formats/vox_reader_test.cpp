#include <gmock/gmock.h>

#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "level_refusal.hpp"
#include "snake3d/snake/formats/level_reader.hpp"
#include "snake3d/snake/formats/replay.hpp"
#include "support/reading.hpp"
#include "support/wander.hpp"

namespace snake3d::snake {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Entries = std::map<std::string, std::string>;

std::string numbers(const std::vector<std::int64_t>& values) {
    std::string bytes;
    for (const auto value : values) {
        for (const int shift : {0, 8, 16, 24}) bytes += static_cast<char>(value >> shift);
    }
    return bytes;
}

std::string dictionary(const Entries& entries) {
    std::string bytes = numbers({std::ssize(entries)});
    for (const auto& [key, value] : entries) {
        bytes.append(numbers({std::ssize(key)})).append(key);
        bytes.append(numbers({std::ssize(value)})).append(value);
    }
    return bytes;
}

std::string chunk(const std::string& kind, const std::string& content) {
    return kind + numbers({std::ssize(content), 0}) + content;
}

std::string file(const std::string& chunks, int version = 150) {
    return "VOX " + numbers({version}) + "MAIN" + numbers({0, std::ssize(chunks)}) + chunks;
}

/// The places are in the file's own axes, with z up.
std::string model(Int3 size, const std::vector<Block>& voxels) {
    std::string bytes = numbers({std::ssize(voxels)});
    for (const auto& [at, paint] : voxels) {
        for (const int byte : {at.x, at.y, at.z, int{paint}}) bytes += static_cast<char>(byte);
    }
    return chunk("SIZE", numbers({size.x, size.y, size.z})) + chunk("XYZI", bytes);
}

std::string transform(int id, int child, const Entries& frame = {}, const Entries& own = {},
                      int layer = -1) {
    return chunk("nTRN", numbers({id}) + dictionary(own) + numbers({child, -1, layer, 1}) +
                             dictionary(frame));
}

std::string group(int id, const std::vector<std::int64_t>& children) {
    return chunk("nGRP", numbers({id, 0, std::ssize(children)}) + numbers(children));
}

std::string shape(int id, int model) {
    return chunk("nSHP", numbers({id, 0, 1, model, 0}));
}

const std::string speck = model({1, 1, 1}, {{{0, 0, 0}, 9}});
const std::string rod = model({3, 1, 1}, {{{0, 0, 0}, 1}, {{1, 0, 0}, 2}, {{2, 0, 0}, 3}});

/// The speck at the origin, and the rod under the transform with number 4.
std::string scene(const std::string& rod_transform) {
    return file(speck + rod + transform(0, 1) + group(1, {2, 4}) + transform(2, 3) + shape(3, 0) +
                    rod_transform + shape(5, 1),
                200);
}

std::vector<Block> blocks_in(const std::string& bytes) {
    return read_level(bytes).solid.value().blocks();
}

TEST(Vox, WhereObjectsOverlapTheFirstShowsFromVersion200On) {
    const std::string chunks = speck + rod + transform(0, 1) + group(1, {2, 4}) + transform(2, 3) +
                               shape(3, 0) + transform(4, 5) + shape(5, 1);
    EXPECT_EQ(blocks_in(file(chunks, 200))[1].paint, 9);
    EXPECT_EQ(blocks_in(file(chunks, 150))[1].paint, 2);
}

TEST(Vox, ASceneMayBe1024BlocksASide) {
    const Level level = read_level(scene(transform(4, 5, {{"_t", "1022 1023 1023"}})));
    EXPECT_EQ(level.solid.value().size(), (Int3{1024, 1024, 1024}));
    EXPECT_EQ(Board(level).cell_count(), 6 + 14);
    const Replay round = test::wandering_round(setup_for(level), 20);
    EXPECT_EQ(read_replay(write_replay(round)), round);
}

TEST(Vox, OtherProgramsFormatsAreNamedWithAWayOut) {
    const std::string teardown = file(chunk("SIZE", numbers({1, 1, 1})) + chunk("TDCZ", "packed") +
                                      transform(0, 1) + shape(1, 0));
    EXPECT_THAT(level_refusal(teardown),
                testing::AllOf(HasSubstr("Teardown"), HasSubstr("save it")));
    const std::string slab6 = numbers({2, 3, 4}) + std::string(2 * 3 * 4 + 768, '\xFF');
    EXPECT_THAT(level_refusal(slab6), testing::AllOf(HasSubstr("SLAB6"), HasSubstr("save it")));
}

TEST(Vox, ZIsUpAndYIsAwayFromThePlayer) {
    const std::string corner = model({9, 9, 9}, {{{5, 4, 4}, 1}, {{4, 5, 4}, 2}, {{4, 4, 5}, 3}});
    EXPECT_THAT(blocks_in(file(corner)),
                ElementsAre(Block{{0, 0, 0}, 2}, Block{{1, 0, 1}, 1}, Block{{0, 1, 1}, 3}));
}

TEST(Vox, AColourIsThePaletteEntryBeforeItsIndexOrTheUsualOne) {
    const auto palette = [](const std::string& chunks) {
        return read_level(file(chunks)).solid.value().palette();
    };
    EXPECT_EQ(palette(speck + chunk("RGBA", "\x12\x34\x56\xFF" + std::string(1020, '\0')))[1],
              0x123456U);
    const std::vector<std::uint32_t> usual = palette(speck);
    ASSERT_EQ(usual.size(), 256U);
    EXPECT_THAT((std::vector{usual[1], usual[2], usual[37], usual[215], usual[216], usual[255]}),
                ElementsAre(0xFFFFFF, 0xFFFFCC, 0xCCFFFF, 0x000033, 0xEE0000, 0x111111));
}

TEST(Vox, UnknownChunksAndLaterFramesAreSkipped) {
    EXPECT_EQ(blocks_in(file(chunk("PACK", numbers({2})) + rod + chunk("rCAM", "?") + speck)),
              blocks_in(file(rod)));
}

TEST(Vox, ASceneShiftsAndTurnsEachModelAboutItsPivot) {
    EXPECT_THAT(blocks_in(scene(transform(4, 5, {{"_t", "0 0 2"}}))),
                ElementsAre(Block{{1, 0, 0}, 9}, Block{{0, 2, 0}, 1}, Block{{1, 2, 0}, 2},
                            Block{{2, 2, 0}, 3}));
    // A quarter turn that takes x to y. The pivot is a corner, so the rod also moves to x = -1.
    EXPECT_THAT(blocks_in(scene(transform(4, 5, {{"_r", "17"}}))),
                ElementsAre(Block{{0, 0, 0}, 3}, Block{{0, 0, 1}, 2}, Block{{1, 0, 1}, 9},
                            Block{{0, 0, 2}, 1}));
}

TEST(Vox, TransformsWithinTransformsApplyFromTheInsideOut) {
    EXPECT_EQ(
        blocks_in(scene(transform(4, 6, {{"_r", "17"}}) + transform(6, 5, {{"_t", "4 0 0"}}))),
        blocks_in(scene(transform(4, 5, {{"_r", "17"}, {"_t", "0 4 0"}}))));
}

TEST(Vox, WhatIsHiddenIsLeftOut) {
    const std::string layer = chunk("LAYR", numbers({7}) + dictionary({{"_hidden", "1"}}));
    EXPECT_EQ(blocks_in(scene(transform(4, 5, {}, {{"_hidden", "1"}}))).size(), 1U);
    EXPECT_EQ(blocks_in(scene(transform(4, 5, {}, {}, 7) + layer)).size(), 1U);
    EXPECT_EQ(blocks_in(scene(transform(4, 5, {}, {}, 6) + layer)).size(), 3U);
}

TEST(Vox, TheStartIsOnTheLargestSurfaceWithAClearRunAndTheReplayNeedsNoFile) {
    std::vector<Block> voxels{{{0, 0, 9}, 5}};
    for (int i = 0; i < 81; ++i) voxels.push_back({{i % 9, i / 9, 0}, 200});
    const snake::Setup setup = setup_for(read_level(file(model({9, 9, 10}, voxels))));
    Game game(setup);
    while (game.steps() < 5) game.step({});
    EXPECT_EQ(game.state().board->spot_of(game.state().snakes[0].head().cell).layer, 1);

    const Replay round = test::wandering_round(setup, 50);
    EXPECT_EQ(read_replay(write_replay(round)), round);
}

TEST(Vox, AFileCutShortAnywhereSaysSo) {
    const std::string whole = scene(transform(4, 5));
    for (std::size_t size = 4; size < whole.size(); ++size) {
        ASSERT_EQ(level_refusal(whole.substr(0, size)), "the model is cut short") << size;
    }
}

TEST(Vox, AnythingElseIsRefusedByCause) {
    std::string doubling = speck + shape(40, 0);
    std::string deep = speck + shape(300, 0);
    for (int id = 0; id < 40; ++id) doubling += group(id, {id + 1, id + 1});
    for (int id = 0; id < 300; ++id) deep += transform(id, id + 1);
    const std::pair<std::string, std::string> cases[] = {
        {scene(transform(4, 1)), "its tree has a loop"},
        {scene(transform(4, 99)), "a node that is missing"},
        {scene(transform(4, 6) + shape(6, 2)), "a model that is missing"},
        {scene(transform(3, 5)), "two nodes have one number"},
        {scene(transform(4, 5, {{"_r", "0"}})), "a rotation is not valid"},
        {scene(transform(4, 5, {{"_t", "1 2"}})), "a bad number"},
        {scene(transform(4, 5, {{"_t", "0 0 1024"}})),
         "limit of 1024 blocks a side: it is 3x1x1025"},
        {file(doubling), "limit of 200000 placed nodes"},
        {file(deep), "limit of 256 levels"},
        {file(model({1, 1, 1}, {})), "no blocks"},
        {file(chunk("XYZI", numbers({0}))), "before their size"},
        {file(chunk("SIZE", numbers({1, 1, 1})) + chunk("XYZI", numbers({-1}))), "cut short"},
    };
    for (const auto& [bytes, cause] : cases) EXPECT_THAT(level_refusal(bytes), HasSubstr(cause));
    EXPECT_EQ(read_level("VOX POP\n.>..").title, "VOX POP");
}

TEST(Vox, EveryModelInAFolderOfSamplesCanBePlayed) {
    const char* chosen = std::getenv("SNAKE3D_VOX_MODELS");
    const char* folder = chosen != nullptr ? chosen : SNAKE3D_TESTS_DIR "/fuzz/models";
    int models = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.path().extension() != ".vox") continue;
        ++models;
        SCOPED_TRACE(entry.path());
        snake::Setup setup = setup_for(read_level(test::contents_of(entry.path())));
        setup.rivals = 3;
        const Replay round = test::wandering_round(setup, 100);
        EXPECT_GT(round.timeline.size(), 5);
        EXPECT_TRUE(read_replay(write_replay(round)) == round);
    }
    EXPECT_GT(models, 0);
}

}  // namespace
}  // namespace snake3d::snake
