uniform sampler2D picture;  // With premultiplied alpha.

in vec2 atlas_texel;  // From 0 to 1 across the picture.

out vec4 pixel;

void main() {
    vec4 texel = texture(picture, atlas_texel);
    pixel = vec4(texel.rgb / max(texel.a, 0.001), texel.a);
}
