snake3d_module(view breakout scene snake tank)
