// Light scattered by one fibre: Marschner's R, TT and TRT lobes and the remainder, in the energy-conserving form
// of Chiang et al. 2016, "A Practical and Controllable Hair and Fur Model for Production Path Tracing". Theta is
// the angle from the plane across the fibre, phi the angle around it, and h from -1 to 1 is where a ray meets it.
// This file also compiles as C++.

const float keratinIndex = 1.55f;

// Equation 7.
SHARED float longitudinalVariance(float roughness) {
    float b = max(roughness, 0.03f);
    float width = 0.726f * b + 0.812f * b * b + 3.7f * pow(b, 20.0f);
    return width * width;
}

// Equation 8, times the root of pi / 8, which matches a logistic's peak to a Gaussian's.
SHARED float azimuthalScale(float radialRoughness) {
    float b = max(radialRoughness, 0.03f);
    return 0.626657069f * (0.265f * b + 1.194f * b * b + 5.372f * pow(b, 22.0f));
}

// M of d'Eon et al. 2011; each angle is a sine and a cosine. The Bessel function is the closed form of Olivares
// et al. 2018, with its exponential folded into the other so that a small variance cannot overflow.
SHARED float longitudinal(vec2 thetaIn, vec2 thetaOut, float variance) {
    float a = thetaIn.y * abs(thetaOut.y) / variance;
    float a2 = a * a;
    float bessel = 0.5f * (1.0f + exp(-2.0f * a)) * (1.0f + 0.24273f * a2) / ((1.0f + 0.43023f * a2) * sqrt(sqrt(1.0f + 0.25f * a2)));
    return bessel * exp(a - (thetaIn.x * thetaOut.x + 1.0f) / variance) / (variance * (1.0f - exp(-2.0f / variance)));
}

SHARED vec2 turned(vec2 angle, float radians) {
    return vec2(angle.x * cos(radians) + angle.y * sin(radians), angle.y * cos(radians) - angle.x * sin(radians));
}

// M of the four lobes. The cuticle's scales tilt each one by its own amount.
SHARED vec4 longitudinalLobes(vec2 thetaIn, vec2 thetaOut, float variance, float tilt) {
    return vec4(longitudinal(thetaIn, turned(thetaOut, 2.0f * tilt), variance),
                longitudinal(thetaIn, turned(thetaOut, -tilt), 0.25f * variance),
                longitudinal(thetaIn, turned(thetaOut, -4.0f * tilt), 4.0f * variance),
                longitudinal(thetaIn, thetaOut, 4.0f * variance));
}

// N: a logistic distribution, trimmed to one turn.
SHARED float azimuthal(float phi, float scale) {
    float wrapped = phi - 2.0f * pi * floor(phi / (2.0f * pi) + 0.5f);
    float falloff = exp(-abs(wrapped) / scale);
    float edge = exp(-pi / scale);
    return falloff / (scale * (1.0f + falloff) * (1.0f + falloff)) * (1.0f + edge) / (1.0f - edge);
}

SHARED float fresnel(float cosine) {
    float refracted = sqrt(1.0f - (1.0f - cosine * cosine) / (keratinIndex * keratinIndex));
    float parallel = (keratinIndex * cosine - refracted) / (keratinIndex * cosine + refracted);
    float across = (cosine - keratinIndex * refracted) / (cosine + keratinIndex * refracted);
    return 0.5f * (parallel * parallel + across * across);
}

// The light paths through a fibre for one h: the attenuation of each lobe, and the angles of entry and refraction.
struct FibrePaths {
    float r;
    vec3 tt;
    vec3 trt;
    vec3 remainder;
    float gammaOut;
    float gammaInside;
};

SHARED FibrePaths fibrePaths(vec2 thetaOut, float h, vec3 absorption) {
    float sinInside = thetaOut.x / keratinIndex;
    float cosInside = sqrt(1.0f - sinInside * sinInside);
    float sinGammaInside = h * thetaOut.y / (keratinIndex * cosInside);
    vec3 transmittance = exp(absorption * (-2.0f * sqrt(1.0f - sinGammaInside * sinGammaInside) / cosInside));

    FibrePaths paths;
    paths.r = min(fresnel(thetaOut.y * sqrt(1.0f - h * h)), 0.9999f);
    paths.tt = (1.0f - paths.r) * (1.0f - paths.r) * transmittance;
    paths.trt = paths.tt * transmittance * paths.r;
    paths.remainder = paths.trt * transmittance * paths.r / (1.0f - transmittance * paths.r);
    paths.gammaOut = asin(h);
    paths.gammaInside = asin(sinGammaInside);
    return paths;
}

// Radiance for unit irradiance. `lobes` holds the four values of M.
SHARED vec3 fibreScattering(FibrePaths paths, vec4 lobes, float phi, float scale) {
    float reflected = phi + 2.0f * paths.gammaOut;
    float eachCrossing = 2.0f * paths.gammaInside + pi;
    return vec3(lobes.x * paths.r * azimuthal(reflected, scale)) +
           paths.tt * (lobes.y * azimuthal(reflected - eachCrossing, scale)) +
           paths.trt * (lobes.z * azimuthal(reflected - 2.0f * eachCrossing, scale)) +
           paths.remainder * (lobes.w / (2.0f * pi));
}
