// Light is baked into the colours. TEXTURED, RELIEF, CUT, INSIDE and SHADOWED may be defined above.
layout(location = 0) in vec3 at;
layout(location = 1) in vec2 place_on_finish;
layout(location = 2) in vec4 colour;
layout(location = 3) in vec3 normal;  // Of length 127.

uniform mat4 camera;
uniform float brightness;
uniform vec3 eye;
uniform vec3 target;
uniform vec3 sun;
uniform vec3 cut_point;
uniform float cut_radius;
uniform mat4 sun_camera;
uniform float shadow_texel;

out vec3 paint;
#ifdef TEXTURED
out vec2 uv;
#endif
#if defined(CUT) || defined(INSIDE)
// Across the line of sight, in radii of the cutaway; along it, as a share of the way to its point.
out vec3 in_cone;
flat out float may_hide;
#endif
#ifdef SHADOWED
out vec3 from_sun;
#endif

// Faces turned from the sun are shaded, and so is what lies deeper in the picture. Seen from
// straight above, a flight of steps would otherwise be one flat colour.
vec3 relief_light() {
    float turned = 1.0 - dot(normal / 127.0, sun);
    float deeper = dot(at - target, normalize(target - eye));
    float shade = 0.36 * turned + 0.2 * deeper / (4.0 + abs(deeper));
    return 1.08 - shade * vec3(1.0, 0.95, 0.75);  // Shade is bluer.
}

void main() {
    gl_Position = camera * vec4(at, 1.0);
    paint = colour.rgb;
#ifdef RELIEF
    paint = min(paint * relief_light(), 1.0);
#endif
    paint *= brightness;
#ifdef TEXTURED
    uv = place_on_finish;
#endif
#if defined(CUT) || defined(INSIDE)
    vec3 axis = cut_point - eye;
    vec3 right = normalize(cross(axis, vec3(camera[0].y, camera[1].y, camera[2].y)));
    vec3 up = normalize(cross(right, axis));
    in_cone = (at - eye) * mat3(right / cut_radius, up / cut_radius, axis / dot(axis, axis));
    may_hide = step(dot(normal, cut_point - at), 0.0);
#endif
#ifdef SHADOWED
    from_sun = (sun_camera * vec4(at + normal / 127.0 * shadow_texel, 1.0)).xyz * 0.5 + 0.5;
#endif
}
