snake3d_tests(breakout breakout)
