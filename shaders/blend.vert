// One triangle that covers the target.
uniform float row_order;  // -1 if the picture's first row is its top one.

out vec2 uv;

void main() {
    vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
    gl_Position = vec4(corner, 0.0, 1.0);
    uv = 0.5 + 0.5 * corner * vec2(1.0, row_order);
}
