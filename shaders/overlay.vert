layout(location = 0) in vec2 position;  // In pixels from the top left.
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 colour;

uniform vec2 window;

out vec2 atlas_texel;
out vec4 ink;

void main() {
    gl_Position = vec4((position / window * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    atlas_texel = texel;
    ink = colour;
}
