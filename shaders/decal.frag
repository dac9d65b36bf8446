flat in vec3 base;
in float opacity;

out vec4 pixel;

void main() {
    pixel = vec4(base, opacity);
}
