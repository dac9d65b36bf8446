// Shapes one mesh into each of its instances. DECAL, HIGH or DEPTH may be defined above this line.
layout(location = 0) in vec3 corner;  // Scaled by the instance's size.
layout(location = 1) in vec3 inset;   // Scaled by its bevel, so that long instances keep fine edges.
layout(location = 2) in vec3 normal;
layout(location = 3) in float shade;  // Darkens toward the ground; a decal's opacity.

layout(location = 4) in vec3 at;
layout(location = 5) in vec4 facing;
layout(location = 6) in vec3 size;
layout(location = 7) in vec3 bevel_taper_glow;
layout(location = 8) in vec4 colour;
layout(location = 9) in vec4 accent;
layout(location = 10) in vec3 end;
layout(location = 11) in vec4 end_facing;
layout(location = 12) in vec4 sag_swell;
layout(location = 13) in vec2 repeats;

// How far round a strand and how far along it, from 0 to 1. Rigid meshes have -1 and 0.
layout(location = 14) in vec2 strand;

uniform mat4 camera;
uniform vec3 sun;
uniform float brightness;
uniform vec2 period;  // The size of one repeat of the texture; 0 fits it to the instance.

#if defined(DECAL)
flat out vec3 base;
out float opacity;
#elif !defined(DEPTH)
flat out vec3 base;
flat out vec3 tint;
out vec2 uv;
#ifdef HIGH
out vec3 world;
out vec3 outward;
out vec2 shade_glow;
#else
out float light;
#endif
#endif

vec3 turned(vec3 v) {
    vec4 q = normalize(mix(facing, end_facing, strand.y));
    return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

// The top lies in the middle of the texture, with the sides folded out around it.
vec2 unfolded(vec3 local) {
    if (strand.x >= 0.0) return vec2(strand.x, mix(repeats.x, repeats.y, strand.y));
    vec2 fold = normal.xz * (size.y - local.y);
    if (period.x > 0.0) return (local.xz + size.xz / 2.0 + fold) / period;
    return 0.5 + local.xz / size.xz / 2.0 + fold / max(size.y, 0.001) / 4.0;
}

void main() {
    vec3 local = corner * size + inset * bevel_taper_glow.x;
    vec4 arch = 4.0 * strand.y * (1.0 - strand.y) * sag_swell;
    float girth = mix(1.0, bevel_taper_glow.y, corner.z + 0.5) + arch.w;
    vec3 position = mix(at, end, strand.y) + arch.xyz + turned(vec3(local.xy * girth, local.z));
    gl_Position = camera * vec4(position, 1.0);

#if defined(DECAL)
    base = colour.rgb * brightness;
    opacity = colour.a * shade;
#elif !defined(DEPTH)
    base = colour.rgb * brightness;
    tint = (accent.rgb - colour.rgb) * brightness;
    uv = unfolded(local);
#ifdef HIGH
    world = position;
    outward = turned(normal);
    shade_glow = vec2(shade, bevel_taper_glow.z);
#else
    light = mix(shade * daylight(dot(turned(normal), sun), 1.0), 1.0, bevel_taper_glow.z);
#endif
#endif
}
