snake3d_module(core fmt::fmt PRIVATE utf8cpp_headers)
