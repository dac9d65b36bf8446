// A pair of the embedded shaders, compiled and linked.
#pragma once

#include <glad/gl.h>

#include <glm/mat4x4.hpp>
#include <string>

namespace snake3d::gfx {

class Program {
public:
    /// Takes names in shaders/, and macros to define in both, with spaces between them.
    Program(const std::string& vertex, const std::string& fragment, const std::string& variant);
    ~Program() { glDeleteProgram(id_); }
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    void use() const { glUseProgram(id_); }

    /// The program must be in use.
    void set(const char* name, int value) const { glUniform1i(find(name), value); }
    void set(const char* name, float value) const { glUniform1f(find(name), value); }
    void set(const char* name, glm::vec2 value) const { glUniform2fv(find(name), 1, &value.x); }
    void set(const char* name, glm::vec3 value) const { glUniform3fv(find(name), 1, &value.x); }
    void set(const char* name, const glm::mat4& value) const {
        glUniformMatrix4fv(find(name), 1, GL_FALSE, &value[0].x);
    }

private:
    GLint find(const char* name) const { return glGetUniformLocation(id_, name); }

    GLuint id_;
};

}  // namespace snake3d::gfx
