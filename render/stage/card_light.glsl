// Lights a hair card with the strands' own fibre model, as an engine's hair shader does. A card stands for a deep layer
// of fibres. One that is seen at a depth d lies at d * cos(eye) / cos(light) along the light, and the mean over d has a
// closed form. The factors on its terms were tuned against the strands of the presets.
#include "../../core/groom/kernel/pigment.glsl"
#include "../fibre/lit_fibre.glsl"
vec3 cardDirectLight(int view, vec3 position, vec3 normal, vec3 toEye, vec3 tangent, Fibre fibre, float disorder, float specular) {
    Incident light = incidentAt(view, position);
    // The cards in front cast their shadow, but the depth below counts them too, so only half of it is taken.
    float unblocked = sqrt(directVisibility(view, position, normal, light.toLight).g);
    // A layer of hair is rough, so it has no sharp terminator.
    float slant = 1.5 * (abs(dot(normal, toEye)) + 0.35) / max(dot(normal, light.toLight) + 0.35, 0.12);
    // A ray that runs along the fibres crosses fewer of them.
    slant *= (thetaOf(light.toLight, tangent).y + 0.1) / (fibre.thetaOut.y + 0.1);
    float direct = 1.0 / (1.0 + slant);
    vec3 all = 1.0 / (1.0 + slant * fibre.medium.extinction);
    Arrival arrival = Arrival(0.9 * unblocked * direct, 0.9 * unblocked * job.scatter * max(all - direct, 0.0),
                              1.2 * unblocked * job.scatter * fibre.medium.reflectance * all);
    // At a grazing angle the fibres hide each other's highlights, which would turn the edge of the head silver.
    specular *= mix(0.15, 1.0, smoothstep(0.1, 0.7, max(dot(normal, light.toLight), 0.0) + abs(dot(normal, toEye))));
    Cuticle cuticle = Cuticle(longitudinalVariance(job.roughness) + 0.25 * light.blur * light.blur + disorder,
                              azimuthalScale(job.radialRoughness), job.tilt, specular);
    return light.irradiance * scatteredLight(fibre, cuticle, tangent, toEye, light.toLight, arrival, disorder);
}

// `disorder` is the variance of the fibres' directions about `tangent`. The vertex colours cannot dim a highlight, so
// `openness` does.
vec3 litCard(vec3 position, vec3 normal, vec3 toEye, vec3 albedo, vec3 tangent, float disorder, float openness) {
    float specular = job.specular * openness;
    Fibre fibre = fibreSeen(toEye, tangent, tintAbsorption(albedo, job.radialRoughness), pixelNoise(),
                            azimuthalScale(job.radialRoughness), specular);
    fibre.medium = hairMedium(slanted(fibre.albedo));
    vec3 radiance = (0.55 * job.scatter * fibre.medium.reflectance + 0.15 * fibre.albedo.backward + 0.01 * specular) * skyLight(position, normal, albedo);
    // Loose ends and the edge of the hair glow with the sky behind them.
    radiance += 0.5 * fibre.albedo.forward * skyLight(position - 0.02 * toEye, -toEye, albedo);
    FOR_DIRECT_LIGHTS(radiance += cardDirectLight(view, position, normal, toEye, tangent, fibre, disorder, specular))
    return radiance;
}
