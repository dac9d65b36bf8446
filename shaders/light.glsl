// The one lighting rule, used per vertex in the fast look and per pixel in the high one.
// `facing_sun` is a cosine; `unshadowed` runs from 0 to 1.
float daylight(float facing_sun, float unshadowed) {
    float sky = 0.62 + 0.1 * facing_sun;
    return sky + 0.4 * max(facing_sun, 0.0) * unshadowed;
}

// How much of a spot in the shadow map the sun reaches, from 0 to 1.
float sunlit_share(sampler2DShadow map, vec3 spot) {
    spot.z = min(spot.z, 1.0);
    vec3 a = vec3(1.4, 0.6, 0.0) / float(textureSize(map, 0).x);
    vec3 b = vec3(-a.y, a.x, 0.0);
    return (texture(map, spot + a) + texture(map, spot - a) + texture(map, spot + b) +
            texture(map, spot - b)) / 4.0;
}
