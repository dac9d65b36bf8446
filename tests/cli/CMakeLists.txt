snake3d_tests(cli cli nlohmann_json::nlohmann_json)
