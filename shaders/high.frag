// Light per pixel, with cast shadows and a gleam.
uniform sampler2D pattern;
uniform sampler2DShadow shadow_map;
uniform mat4 sun_camera;
uniform float shadow_texel;  // In world units.
uniform vec3 sun;
uniform vec3 eye;
uniform float brightness;

flat in vec3 base;
flat in vec3 tint;
in vec2 uv;
in vec3 world;
in vec3 outward;
in vec2 shade_glow;

out vec4 pixel;

float unshadowed(vec3 normal) {
    // Lifting the point off its surface keeps the surface from shadowing itself.
    vec3 spot = (sun_camera * vec4(world + normal * 4.0 * shadow_texel, 1.0)).xyz * 0.5 + 0.5;
    return sunlit_share(shadow_map, spot);
}

void main() {
    vec3 normal = normalize(outward);
    float open = unshadowed(normal);
    float light = mix(shade_glow.x * daylight(dot(normal, sun), open), 1.0, shade_glow.y);

    // Only curved surfaces gleam, or the whole lawn would glare.
    float curved = step(0.0001, length(fwidth(normal)));
    float gleam = pow(max(dot(normal, normalize(sun + normalize(eye - world))), 0.0), 40.0);
    vec2 texel = texture(pattern, uv).rg;
    vec3 surface = (base + tint * texel.r) * (1.0 - texel.g);
    pixel = vec4(surface * light + 0.16 * brightness * gleam * curved * open, 1.0);
}
