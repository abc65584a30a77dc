#include "core/brushes/stroke.h"

#include "core/groom/guides/smooth_noise.h"

#include <cmath>

namespace coif {

namespace {

StrokePoint between(const StrokePoint& a, const StrokePoint& b, float share) {
    return {glm::mix(a.position, b.position, share), a.pressure + share * (b.pressure - a.pressure)};
}

} // namespace

StrokePoint Sweep::nearestTo(vec3 point) const {
    const vec3 along = to.position - from.position;
    const float share = glm::dot(point - from.position, along) / (glm::dot(along, along) + 1e-30f);
    return between(from, to, glm::clamp(share, 0.0f, 1.0f));
}

std::vector<Sweep> Stroke::sweepsTo(std::size_t point, float longest) const {
    const StrokePoint& from = points[std::max<std::size_t>(point, 1) - 1];
    const StrokePoint& to = points[point];
    const int count = std::max(int(std::ceil(glm::distance(from.position, to.position) / longest)), 1);
    std::vector<Sweep> sweeps;
    sweeps.reserve(std::size_t(count));
    for (int i = 0; i < count; ++i)
        sweeps.push_back(
            {between(from, to, float(i) / float(count)), between(from, to, float(i + 1) / float(count))});
    return sweeps;
}

float Stroke::speckleAt(vec3 point) const {
    return glm::smoothstep(-0.05f, 0.3f, smoothNoise(point * (3.5f / radius), 0).x);
}

Sweep Stroke::mirrored(Sweep sweep) const {
    sweep.from.position = transformPoint(*mirror, sweep.from.position);
    sweep.to.position = transformPoint(*mirror, sweep.to.position);
    return sweep;
}

} // namespace coif
