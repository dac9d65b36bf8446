#include "program.hpp"

#include <array>
#include <sstream>
#include <stdexcept>

#include "snake3d/assets/assets.hpp"

namespace snake3d::gfx {
namespace {

void attach(GLuint program, GLenum stage, const std::string& name, const std::string& variant) {
    std::string source = "#version 330 core\n";
    std::istringstream macros(variant);
    for (std::string macro; macros >> macro;) source += "#define " + macro + "\n";
    source += assets::get("shaders/light.glsl");
    source += assets::get("shaders/" + name);
    const char* text = source.c_str();

    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);  // It lives for as long as it is attached.

    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_TRUE) return;
    std::array<char, 512> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    throw std::runtime_error("the graphics driver refused the shader " + name + ": " + log.data());
}

}  // namespace

Program::Program(const std::string& vertex, const std::string& fragment, const std::string& variant)
    : id_(glCreateProgram()) {
    attach(id_, GL_VERTEX_SHADER, vertex, variant);
    attach(id_, GL_FRAGMENT_SHADER, fragment, variant);
    glLinkProgram(id_);
    GLint linked = GL_FALSE;
    glGetProgramiv(id_, GL_LINK_STATUS, &linked);
    if (linked != GL_TRUE) throw std::runtime_error("the graphics driver cannot link " + fragment);
}

}  // namespace snake3d::gfx
