// Preloaded into the game, this makes the display what SNAKE3D_DISPLAY says: "retina" has two pixels
// to a point, "no-blit" refuses every copy between framebuffers, and "no-depth-blit" those of depth.
#define _GNU_SOURCE
#include <GLFW/glfw3.h>
#include <dlfcn.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#define REAL(function) (__extension__(__typeof__(&function)) dlsym(RTLD_NEXT, #function))

typedef void (*Blit)(int, int, int, int, int, int, int, int, GLbitfield, GLenum);
static Blit real_blit;
static GLFWframebuffersizefun on_resize;

static bool display_is(const char* kind) {
    return strcmp(getenv("SNAKE3D_DISPLAY"), kind) == 0;
}

static int to_pixels(int points) {
    return display_is("retina") ? 2 * points : points;
}

void glfwGetFramebufferSize(GLFWwindow* window, int* width, int* height) {
    REAL(glfwGetFramebufferSize)(window, width, height);
    *width = to_pixels(*width);
    *height = to_pixels(*height);
}

static void pass_on_resize(GLFWwindow* window, int width, int height) {
    on_resize(window, to_pixels(width), to_pixels(height));
}

GLFWframebuffersizefun glfwSetFramebufferSizeCallback(GLFWwindow* window,
                                                      GLFWframebuffersizefun callback) {
    on_resize = callback;
    return REAL(glfwSetFramebufferSizeCallback)(window, pass_on_resize);
}

static void blit(int a, int b, int c, int d, int e, int f, int g, int h, GLbitfield mask,
                 GLenum filter) {
    const bool refused =
        display_is("no-blit") || (display_is("no-depth-blit") && (mask & GL_DEPTH_BUFFER_BIT));
    real_blit(a, b, c, d, e, f, g, h, refused ? ~0U : mask, filter);  // A mask that is an error.
}

GLFWglproc glfwGetProcAddress(const char* name) {
    const GLFWglproc real = REAL(glfwGetProcAddress)(name);
    if (strcmp(name, "glBlitFramebuffer") != 0) return real;
    real_blit = (Blit)real;
    return (GLFWglproc)blit;
}
