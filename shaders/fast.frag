// Without a GPU each pixel is dear: one texture read, and light from the vertices.
uniform sampler2D pattern;

flat in vec3 base;
flat in vec3 tint;
in vec2 uv;
in float light;

out vec4 pixel;

void main() {
    vec2 texel = texture(pattern, uv).rg;
    pixel = vec4((base + tint * texel.r) * (light - light * texel.g), 1.0);
}
