layout(location = 0) in vec2 at;  // From the middle, in half heights of the window.
layout(location = 1) in vec4 colour;

uniform float aspect;
uniform float brightness;

out vec4 ink;

void main() {
    gl_Position = vec4(at.x / aspect, at.y, 0.0, 1.0);
    ink = vec4(colour.rgb * brightness, colour.a);
}
