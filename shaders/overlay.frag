// Letters are drawn at their size on screen, so a texel is a pixel and needs no filtering.
uniform sampler2D atlas;

in vec2 atlas_texel;
in vec4 ink;

out vec4 pixel;

void main() {
    pixel = vec4(ink.rgb, ink.a * texelFetch(atlas, ivec2(atlas_texel), 0).r);
}
