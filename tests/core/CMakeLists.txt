snake3d_tests(core core)
