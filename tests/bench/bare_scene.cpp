#include "bare_scene.hpp"

#include <glad/gl.h>

#include <array>
#include <vector>

#include "snake3d/base/random.hpp"
#include "snake3d/scene/camera/camera.hpp"

namespace snake3d::bench {
namespace {

constexpr const char* vertex_shader = R"(#version 330 core
layout(location = 0) in vec3 corner;
uniform mat4 camera;
uniform vec3 size;
out vec2 uv;
void main() {
    vec3 local = corner * size;
    vec3 at = local + vec3(gl_InstanceID % 11, 0, gl_InstanceID / 11) - vec3(5.5, 0, 5.5);
    uv = (local.xz + local.y) / 11.0;
    gl_Position = camera * vec4(at, 1);
})";

constexpr const char* fragment_shader = R"(#version 330 core
uniform sampler2D picture;
in vec2 uv;
out vec4 pixel;
void main() { pixel = texture(picture, uv); })";

/// A unit cube's corners are numbered in binary, as zyx. The top comes first, and is the board too.
constexpr std::array<GLubyte, 36> triangles{2, 6, 7, 2, 7, 3, 0, 1, 5, 0, 5, 4, 0, 4, 6, 0, 6, 2,
                                            1, 3, 7, 1, 7, 5, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6};

void attach(GLuint program, GLenum stage, const char* source) {
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

void upload(GLenum target, const void* bytes, std::size_t count) {
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(target, buffer);
    glBufferData(target, count, bytes, GL_STATIC_DRAW);
}

}  // namespace

BareScene::BareScene() : program_(glCreateProgram()) {
    attach(program_, GL_VERTEX_SHADER, vertex_shader);
    attach(program_, GL_FRAGMENT_SHADER, fragment_shader);
    glLinkProgram(program_);

    std::array<glm::vec3, 8> corners{};
    for (int i = 0; i < 8; ++i) corners[i] = {i & 1, (i >> 1) & 1, i >> 2};
    glGenVertexArrays(1, &layout_);
    glBindVertexArray(layout_);
    upload(GL_ARRAY_BUFFER, corners.data(), sizeof corners);
    upload(GL_ELEMENT_ARRAY_BUFFER, triangles.data(), sizeof triangles);
    glEnableVertexAttribArray(0);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 0, nullptr);

    constexpr int side = 11 * 64;
    base::Random random(1);
    std::vector<GLuint> texels(side * side);
    for (GLuint& texel : texels) texel = 0xFF308030 + 0x100 * random.below(64);
    glGenTextures(1, &texture_);
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 texels.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glGenerateMipmap(GL_TEXTURE_2D);
}

void BareScene::draw(glm::ivec2 size, int cubes) const {
    // As a simple snake would have it: 11.5 cells up and 8 back from the board's centre.
    const scene::Camera camera{.target = {0, 0, 1.36F},
                               .facing = scene::looking(0, glm::radians(60.0F)),
                               .distance = 13.28F};
    glViewport(0, 0, size.x, size.y);
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glDepthMask(GL_TRUE);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glUseProgram(program_);
    glBindVertexArray(layout_);
    glBindTexture(GL_TEXTURE_2D, texture_);
    const glm::mat4 matrix = scene::ViewProjection(camera, size).matrix();
    glUniformMatrix4fv(glGetUniformLocation(program_, "camera"), 1, GL_FALSE, &matrix[0].x);

    const GLint scale = glGetUniformLocation(program_, "size");
    glUniform3f(scale, 0.9F, 0.9F, 0.9F);
    glDrawElementsInstanced(GL_TRIANGLES, triangles.size(), GL_UNSIGNED_BYTE, nullptr, cubes);
    glUniform3f(scale, 11, 0, 11);
    glDrawElements(GL_TRIANGLES, 6, GL_UNSIGNED_BYTE, nullptr);
}

}  // namespace snake3d::bench
