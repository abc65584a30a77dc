// Lights a hair card with the strands' own fibre model, as an engine's hair shader does. A card stands for a deep layer
// of fibres. One that is seen at a depth d lies at d * cos(eye) / cos(light) along the light, and the mean over d has a
// closed form.
#include "../../core/groom/kernel/pigment.glsl"
#include "../fibre/lit_fibre.glsl"

vec3 cardDirectLight(int view, vec3 position, vec3 normal, vec3 toEye, vec3 tangent, Fibre fibre, float disorder) {
    Incident light = incidentAt(view, position);
    float unblocked = directVisibility(view, position, normal, light.toLight).g;
    // A layer of hair is rough, so it has no sharp terminator. The shadow map has the cards' share of the depth.
    float slant = 0.6 * (abs(dot(normal, toEye)) + 0.3) / (max(dot(normal, light.toLight), 0.0) + 0.3);
    float direct = 1.0 / (1.0 + slant);
    vec3 all = 1.0 / (1.0 + slant * fibre.medium.extinction);
    Arrival arrival = Arrival(unblocked * direct, unblocked * job.scatter * max(all - direct, 0.0),
                              unblocked * job.scatter * fibre.medium.reflectance * all);
    Cuticle cuticle = Cuticle(longitudinalVariance(job.roughness) + 0.25 * light.blur * light.blur + disorder,
                              azimuthalScale(job.radialRoughness), job.tilt, job.specular);
    return light.irradiance * scatteredLight(fibre, cuticle, tangent, toEye, light.toLight, arrival, disorder);
}

// `disorder` is the variance of the fibres' directions about `tangent`.
vec3 litCard(vec3 position, vec3 normal, vec3 toEye, vec3 albedo, vec3 tangent, float disorder) {
    Fibre fibre = fibreSeen(toEye, tangent, tintAbsorption(albedo, job.radialRoughness), pixelNoise(),
                            azimuthalScale(job.radialRoughness), job.specular);
    fibre.medium = hairMedium(slanted(fibre.albedo));
    vec3 radiance = (job.scatter * fibre.medium.reflectance + 0.15 * fibre.albedo.backward) * skyLight(position, normal, albedo);
    FOR_DIRECT_LIGHTS(radiance += cardDirectLight(view, position, normal, toEye, tangent, fibre, disorder))
    return radiance;
}
