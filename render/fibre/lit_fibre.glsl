// A fibre among others, under one light. Include fibre.glsl and layer.glsl first.

// A fibre is narrower than a pixel, so its whole width is averaged: at this many values of h, which shift from
// strand to strand and from sample to sample.
const int widthSamples = 3;

vec2 thetaOf(vec3 direction, vec3 tangent) {
    float sine = clamp(dot(direction, tangent), -0.9999, 0.9999);
    return vec2(sine, sqrt(1.0 - sine * sine));
}

// The light from one view at a point: unscattered, scattered forward, and scattered back by the hair behind.
struct Arrival {
    float direct;
    vec3 onward;
    vec3 returning;
};

// The terms of a fibre's scattering toward the eye that do not depend on the light's direction.
struct Fibre {
    vec2 thetaOut;
    FibrePaths paths[widthSamples];
    FibreAlbedo albedo;
    HairMedium medium; // Of the hair around it.
};

// Its medium is left for the caller to set. `shift` is from 0 to 1.
Fibre fibreSeen(vec3 toEye, vec3 tangent, vec3 absorption, float shift, float scale, float specular) {
    Fibre fibre;
    fibre.thetaOut = thetaOf(toEye, tangent);
    fibre.albedo = FibreAlbedo(vec3(0.0), vec3(0.0));
    for (int k = 0; k < widthSamples; ++k) {
        fibre.paths[k] = fibrePaths(fibre.thetaOut, 1.998 * (float(k) + shift) / float(widthSamples) - 0.999, absorption);
        FibreAlbedo part = fibreAlbedo(fibre.paths[k], scale, specular);
        fibre.albedo.forward += part.forward / float(widthSamples);
        fibre.albedo.backward += part.backward / float(widthSamples);
    }
    return fibre;
}

struct Cuticle {
    float variance; // Longitudinal.
    float scale;    // Azimuthal.
    float tilt;
    float specular;
};

// Radiance for unit irradiance. `disorder` is the variance that the fibres around add by pointing other ways.
vec3 scatteredLight(Fibre fibre, Cuticle cuticle, vec3 tangent, vec3 toEye, vec3 toLight, Arrival arrival, float disorder) {
    vec2 thetaIn = thetaOf(toLight, tangent);
    float cosPhi = clamp((dot(toLight, toEye) - thetaIn.x * fibre.thetaOut.x) / (thetaIn.y * fibre.thetaOut.y), -1.0, 1.0);
    float phi = acos(cosPhi) * (dot(cross(toEye, toLight), tangent) < 0.0 ? -1.0 : 1.0);
    vec4 lobes = longitudinalLobes(thetaIn, fibre.thetaOut, cuticle.variance, cuticle.tilt) * vec4(cuticle.specular, 1.0, 1.0, 1.0);
    vec3 single = vec3(0.0);
    for (int k = 0; k < widthSamples; ++k)
        single += fibreScattering(fibre.paths[k], lobes, phi, cuticle.scale) / float(widthSamples);

    // Scattered light stays near the cone of the highlight, but each fibre that it meets blurs it. Paler hair
    // lets it meet more of them.
    float blurred = (cuticle.variance + 0.02) * (2.0 + 6.0 * fibre.medium.reflectance.g) + disorder;
    float cone = longitudinal(thetaIn, fibre.thetaOut, blurred) / (2.0 * pi);
    vec3 onward = fibre.albedo.forward * (1.0 - cosPhi) + fibre.albedo.backward * (1.0 + cosPhi);
    vec3 returning = fibre.albedo.forward * (1.0 + cosPhi) + fibre.albedo.backward * (1.0 - cosPhi);
    return arrival.direct * single + cone * (arrival.onward * onward + arrival.returning * returning);
}
