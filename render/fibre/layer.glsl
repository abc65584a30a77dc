// Multiple scattering. As in dual scattering (Zinke et al. 2008), each fibre scatters a share of the light forward and
// a share back; the two streams through a layer of fibres then have a closed form (Kubelka 1948), which loses no energy
// in white hair. Depths count the fibres that a ray crosses. This file also compiles as C++.

// The shares of the incident light that one fibre scatters forward and backward.
struct FibreAlbedo {
    vec3 forward;
    vec3 backward;
};

// A lobe that turns light through a mean cosine of g sends (1 + g) / 2 of it forward.
SHARED FibreAlbedo fibreAlbedo(FibrePaths paths, float scale, float specular) {
    // The mean cosine of a logistic distribution, pi s / sinh(pi s), to two terms.
    float focus = 1.0f / (1.0f + pi * pi / 6.0f * scale * scale);
    float reflected = paths.r * specular;
    vec3 all = paths.tt + paths.trt + paths.remainder + reflected;
    vec3 ahead = paths.tt * cos(2.0f * (paths.gammaInside - paths.gammaOut)) -
                 paths.trt * cos(4.0f * paths.gammaInside - 2.0f * paths.gammaOut) - reflected * cos(2.0f * paths.gammaOut);
    FibreAlbedo albedo;
    albedo.forward = 0.5f * (all + focus * ahead);
    albedo.backward = all - albedo.forward;
    return albedo;
}

// The mean albedo of hair in which a share `grey` of the strands has no pigment. It is evaluated for one typical ray:
// inclined by 30°, and well off the fibre's axis.
SHARED FibreAlbedo greyingAlbedo(vec3 absorption, float grey, float scale, float specular) {
    FibreAlbedo albedo = fibreAlbedo(fibrePaths(vec2(0.5f, 0.866f), 0.6f, absorption), scale, specular);
    FibreAlbedo white = fibreAlbedo(fibrePaths(vec2(0.5f, 0.866f), 0.6f, vec3(greyAbsorption)), scale, specular);
    albedo.forward = mix(albedo.forward, white.forward, grey);
    albedo.backward = mix(albedo.backward, white.backward, grey);
    return albedo;
}

// Corrects an albedo for diffuse light, which crosses the layer at a slant, on average along pi / 2 times its depth,
// and so is scattered back sooner. The higher the forward albedo, the more of the light is diffuse.
SHARED FibreAlbedo slanted(FibreAlbedo albedo) {
    vec3 turnedBack = (0.5f * pi - 1.0f) * albedo.forward * albedo.backward;
    albedo.forward -= turnedBack;
    albedo.backward += turnedBack;
    return albedo;
}

struct HairMedium {
    vec3 extinction;  // Of diffuse light, for each fibre crossed.
    vec3 reflectance; // Of a layer too deep to see through.
};

SHARED HairMedium hairMedium(FibreAlbedo albedo) {
    vec3 absorbed = max(1.0f - albedo.forward - albedo.backward, 1e-5f);
    HairMedium medium;
    medium.extinction = sqrt(absorbed * (absorbed + 2.0f * albedo.backward));
    medium.reflectance = albedo.backward / (absorbed + albedo.backward + medium.extinction);
    return medium;
}

struct Streams {
    vec3 onward;    // Includes the direct light, which has met no fibre.
    vec3 returning;
};

// `crossed` holds the depth of the point, then that of the whole layer.
SHARED Streams streamsAt(HairMedium medium, vec2 crossed) {
    vec3 down = exp(medium.extinction * -crossed.x);
    vec3 rest = exp(medium.extinction * (2.0f * (crossed.x - crossed.y)));
    vec3 squared = medium.reflectance * medium.reflectance;
    vec3 scale = down / (1.0f - squared * down * down * rest);
    Streams streams;
    streams.onward = scale * (1.0f - squared * rest);
    streams.returning = scale * medium.reflectance * (1.0f - rest);
    return streams;
}
