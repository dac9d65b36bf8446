// Adds one more sample to an average.
uniform sampler2D picture;
uniform float weight;

in vec2 uv;

out vec4 pixel;

void main() {
    pixel = vec4(texture(picture, uv).rgb, weight);
}
