snake3d_tests(view view)
