snake3d_tests(scene scene)
