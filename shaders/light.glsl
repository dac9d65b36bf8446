// The one lighting rule, used per vertex in the fast look and per pixel in the high one.
// `facing_sun` is a cosine; `unshadowed` runs from 0 to 1.
float daylight(float facing_sun, float unshadowed) {
    float sky = 0.62 + 0.1 * facing_sun;
    return sky + 0.4 * max(facing_sun, 0.0) * unshadowed;
}
