// Light that has met many fibres. As in dual scattering (Zinke et al. 2008), each fibre sends a share forward
// and a share back; the two streams through a layer of them then have a closed form (Kubelka 1948), which loses
// no energy in white hair. Depths count the fibres that a ray crosses. This file also compiles as C++.

// Keratin is not quite clear.
const float greyAbsorption = 0.008f;

// What a fibre does with the light that meets it.
struct FibreAlbedo {
    vec3 forward;
    vec3 backward;
};

SHARED FibreAlbedo fibreAlbedo(FibrePaths paths, float scale, float specular) {
    // The part of a lobe within a right angle of its middle. Refraction spreads the middles too, hence the 0.3.
    float spread = exp(-0.5f * pi / sqrt(scale * scale + 0.3f * 0.3f));
    float focused = (1.0f - spread) / (1.0f + spread) * (1.0f + spread * spread) / (1.0f - spread * spread);
    // A mirror cylinder sends forward what meets it at |h| over 0.707, where it also reflects most.
    float reflected = paths.r * specular;
    FibreAlbedo albedo;
    albedo.forward = focused * paths.tt + (1.0f - focused) * paths.trt + 0.5f * paths.remainder + 0.4f * reflected;
    albedo.backward = paths.tt + paths.trt + paths.remainder + reflected - albedo.forward;
    return albedo;
}

// Of a mass of hair in which this share of the strands has no pigment. It is that of a typical ray: 30° along
// the fibre, and well off its middle.
SHARED FibreAlbedo greyingAlbedo(vec3 absorption, float grey, float scale, float specular) {
    FibreAlbedo albedo = fibreAlbedo(fibrePaths(vec2(0.5f, 0.866f), 0.6f, absorption), scale, specular);
    FibreAlbedo white = fibreAlbedo(fibrePaths(vec2(0.5f, 0.866f), 0.6f, vec3(greyAbsorption)), scale, specular);
    albedo.forward = mix(albedo.forward, white.forward, grey);
    albedo.backward = mix(albedo.backward, white.backward, grey);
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
    vec3 onward;    // With the light that has met no fibre.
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
