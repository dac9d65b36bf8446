snake3d_module(scene glm::glm PRIVATE assets core stb)
