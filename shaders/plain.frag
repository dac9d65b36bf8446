// For the sky, and for the inside of a large panel: there, with no texture and no blending, it
// costs little more than a clear.
in vec4 ink;

out vec4 pixel;

void main() {
    pixel = ink;
}
