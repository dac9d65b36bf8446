snake3d_tests(store store)
