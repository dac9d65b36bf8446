snake3d_tests(tank tank)
