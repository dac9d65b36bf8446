// OpenGL objects that delete themselves.
#pragma once

#include <glad/gl.h>

#include <cstddef>
#include <glm/vec2.hpp>
#include <vector>

namespace snake3d::gfx {

/// `Make` and `Delete` are glad's function pointers, which are filled in at run time.
template <auto& Make, auto& Delete>
class Handle {
public:
    Handle() { Make(1, &id_); }
    ~Handle() { Delete(1, &id_); }
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;

    GLuint id() const { return id_; }

private:
    GLuint id_ = 0;
};

using Buffer = Handle<glGenBuffers, glDeleteBuffers>;
using Framebuffer = Handle<glGenFramebuffers, glDeleteFramebuffers>;
using Renderbuffer = Handle<glGenRenderbuffers, glDeleteRenderbuffers>;
using TextureObject = Handle<glGenTextures, glDeleteTextures>;
using VertexArray = Handle<glGenVertexArrays, glDeleteVertexArrays>;

template <class T>
void fill(GLenum target, const Buffer& buffer, const std::vector<T>& items, GLenum usage) {
    glBindBuffer(target, buffer.id());
    glBufferData(target, items.size() * sizeof(T), items.data(), usage);
}

/// OpenGL takes an offset into a buffer as if it were a pointer.
inline const void* buffer_offset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

/// Feeds a shader's input from the bound buffer of `Record`s. Bytes are read as 0 to 1.
template <class Record>
void point_attribute(GLuint location, GLint count, GLenum type, std::size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, count, type, type == GL_UNSIGNED_BYTE, sizeof(Record),
                          buffer_offset(offset));
}

}  // namespace snake3d::gfx
