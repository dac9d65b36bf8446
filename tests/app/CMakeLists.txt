snake3d_tests(app app nlohmann_json::nlohmann_json)
