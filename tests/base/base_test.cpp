#include <gtest/gtest.h>

#include <array>
#include <set>

#include "snake3d/base/action.hpp"
#include "snake3d/base/random.hpp"
#include "snake3d/base/text.hpp"

namespace snake3d::base {
namespace {

TEST(Random, DrawsWhatTheStandardFixesForItsEngine) {
    Random random(5489);
    for (int i = 1; i < 10'000; ++i) random.below(2);
    EXPECT_EQ(random.below(1'000'000), 9981545732273789042ULL % 1'000'000);
}

TEST(Keys, EveryNameLeadsBackToItsKeyInAnyCase) {
    int named = 0;
    for (int code = 0; code <= static_cast<int>(Key::last); ++code) {
        const auto key = static_cast<Key>(code);
        if (name(key).empty()) continue;
        ++named;
        EXPECT_EQ(key_named(lower_case(name(key))), key) << name(key);
    }
    EXPECT_EQ(named, 120);
    EXPECT_EQ(key_named(""), std::nullopt);
}

TEST(Text, ControlCharactersNeverReachATerminal) {
    EXPECT_EQ(printable("a\x1b[2Jb\n\xc2\x9b é"), "a?[2Jb?? é");
}

TEST(Text, BytesThatAreNotUtf8BecomeTheReplacementCharacter) {
    EXPECT_EQ(decode("a\xffz"), U"a\uFFFDz");
    EXPECT_EQ(decode("a\xe2\x94"), U"a\uFFFD");
}

}  // namespace
}  // namespace snake3d::base
