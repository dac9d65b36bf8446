find_package(GTest CONFIG QUIET)
find_package(rapidcheck CONFIG QUIET)
find_package(benchmark CONFIG QUIET)
if(NOT (TARGET GTest::gmock AND rapidcheck_FOUND AND benchmark_FOUND))
  message(STATUS "The tests are skipped: they need GoogleTest, GoogleMock, RapidCheck and "
                 "Google Benchmark, which scripts/test installs.")
  return()
endif()
include(GoogleTest)

snake3d_precompile(test_headers HEADERS <gmock/gmock.h> <rapidcheck.h>
  LIBRARIES GTest::gmock rapidcheck)

snake3d_sources(support_sources support)
add_library(test_support STATIC ${support_sources})
snake3d_quick_build(test_support test_headers)
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(test_support PUBLIC SNAKE3D_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC snake_challenges GTest::gmock GTest::gtest rapidcheck)

# A scripted player that sees only the screen, and a survey of the camera.
snake3d_sources(screen_sources screen)
add_library(test_screen STATIC ${screen_sources})
snake3d_quick_build(test_screen common_headers)
target_include_directories(test_screen PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_screen PUBLIC snake_ai snake_view)

# A person at the whole program but its window.
add_library(test_player STATIC player/player.cpp)
snake3d_quick_build(test_player test_headers)
target_link_libraries(test_player PUBLIC cli test_support)

# Each line is a folder, then what its tests use.
snake3d_tests(base             base)
snake3d_tests(save             save)
snake3d_tests(scene            scene)
snake3d_tests(snake/rules      snake_rules)
snake3d_tests(snake/formats    snake_formats)
snake3d_tests(snake/challenges snake_challenges)
snake3d_tests(snake/ai         snake_ai)
snake3d_tests(snake/view       test_screen)
snake3d_tests(journey          snake_ai)
snake3d_tests(breakout         breakout)
snake3d_tests(tank             tank)
snake3d_tests(shell            test_player test_screen)
snake3d_tests(cli              cli)
snake3d_tests(audio            audio)
if(SDL2_VERSION VERSION_GREATER_EQUAL 2.24) # For its virtual gamepad.
  snake3d_tests(platform platform sdl)
  add_subdirectory(window)
endif()
add_test(NAME Build.FindsTheFontInTheHomeFolder
  COMMAND "${CMAKE_COMMAND}" -P "${CMAKE_CURRENT_SOURCE_DIR}/platform/font_test.cmake")
add_subdirectory(fuzz)

add_executable(rules_bench bench/rules_bench.cpp)
snake3d_quick_build(rules_bench common_headers)
target_link_libraries(rules_bench PRIVATE snake_ai snake_formats benchmark::benchmark_main)
add_executable(camera_bench bench/camera_bench.cpp)
snake3d_quick_build(camera_bench common_headers)
target_link_libraries(camera_bench PRIVATE snake_formats test_screen)
add_executable(frame_bench bench/frame_bench.cpp bench/bare_scene.cpp bench/scenarios.cpp)
snake3d_quick_build(frame_bench common_headers)
target_include_directories(frame_bench PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(frame_bench PRIVATE cli gfx glad platform)
add_executable(journey_curve bench/journey_curve.cpp)
snake3d_quick_build(journey_curve common_headers)
target_link_libraries(journey_curve PRIVATE snake_formats test_screen)
