// The inside of a large panel: with no texture and no blending, it costs little more than a clear.
in vec4 ink;

out vec4 pixel;

void main() {
    pixel = ink;
}
