snake3d_tests(snake snake)
