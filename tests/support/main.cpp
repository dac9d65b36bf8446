#include <gtest/gtest.h>

#include <cstdlib>

int main(int argc, char** argv) {
    // Properties see the same cases on every run, unless RC_PARAMS asks for others.
    setenv("RC_PARAMS", "seed=1", 0);
    testing::InitGoogleTest(&argc, argv);
    return RUN_ALL_TESTS();
}
