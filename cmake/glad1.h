// The names from glad 2 that the renderer uses, in terms of glad 1.
#pragma once

#include <glad/glad.h>

#define GLAD_MAKE_VERSION(major, minor) ((major)*10000 + (minor))

template <class Loader>
int gladLoadGL(Loader loader) {
    gladLoadGLLoader(reinterpret_cast<GLADloadproc>(loader));
    return GLAD_MAKE_VERSION(GLVersion.major, GLVersion.minor);
}

// Its registry is too old for this extension, so the renderer is told that the driver lacks it.
#define GLAD_GL_MESA_framebuffer_flip_y 0
#define glFramebufferParameteriMESA(...) static_cast<void>(0)
