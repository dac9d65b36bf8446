uniform sampler2D finish;
uniform sampler2DShadow shadow_map;

in vec3 paint;
#ifdef TEXTURED
in vec2 uv;
#endif
#if defined(CUT) || defined(INSIDE)
in vec3 in_cone;
flat in float may_hide;
#endif
#ifdef SHADOWED
in vec3 from_sun;
#endif

out vec4 pixel;

void main() {
    vec3 colour = paint;
#ifdef TEXTURED
    // The weaker channels change most, so that a darker patch is richer and not greyer.
    colour *= 1.0 + (texture(finish, uv).r - 0.502) * (2.4 - 1.5 * colour);
#endif
#ifdef CUT
    // A screen door: up to three pixels in four are left out, fewer toward the rim.
    float depth = 1.0 - dot(in_cone.xy, in_cone.xy) / (in_cone.z * in_cone.z);
    float opening = may_hide * step(in_cone.z, 1.0) * min(2.2 * depth, 0.8);
    if (opening > fract(dot(floor(gl_FragCoord.xy), vec2(0.125, 0.375))) + 0.06) discard;
#endif
#ifdef INSIDE
    if (in_cone.z < 1.0 || dot(in_cone.xy, in_cone.xy) > in_cone.z * in_cone.z) discard;
    colour *= 0.8;
#elif defined(SHADOWED)
    colour *= mix(vec3(0.76, 0.79, 0.8), vec3(1.0), sunlit_share(shadow_map, from_sun));
#endif
    pixel = vec4(colour, 1.0);
}
