snake3d_module(breakout core PRIVATE assets)
