#include "render/timing/shots.h"

#include "core/base/error.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/grown/grown_scene.h"

namespace coif {
namespace {

/// A groom's bounds without the margin that they leave for stray strands.
Bounds bulkOf(const GrownGroom& groom) {
    const Bounds outer = groom.bounds();
    if (groom.deformation)
        return outer.transformed(groom.toWorld);
    Bounds bulk;
    for (const CurvePoint& point : groom.geometry->guides->points) {
        if (outer.contains(vec3(point.position)))
            bulk.add(transformPoint(groom.toWorld, vec3(point.position)));
    }
    return bulk;
}

} // namespace

QString shotLabel(Shot shot) {
    constexpr std::array<const char*, shotNames.size()> labels{
        QT_TRANSLATE_NOOP("coif::Text", "Viewport"), QT_TRANSLATE_NOOP("coif::Text", "Close-up"),
        QT_TRANSLATE_NOOP("coif::Text", "Medium"), QT_TRANSLATE_NOOP("coif::Text", "Far")};
    return Text::tr(labels[std::size_t(shot)]);
}

Camera cameraFor(Shot shot, const Camera& view, const GrownScene& scene) {
    Bounds subject;
    for (const GrownGroom& groom : scene.grooms) {
        if (groom.fields.visible)
            subject.add(bulkOf(groom));
    }
    if (subject.isEmpty())
        subject = scene.bounds();
    if (shot == Shot::View || subject.radius() <= 0)
        return view;

    const float heights = shot == Shot::Close ? 2.0f : (shot == Shot::Medium ? 0.6f : 0.1f);
    const float distance =
        subject.longestSide() / (2 * heights * std::tan(0.5f * glm::radians(view.fovDegrees)));
    const vec3 back = normalizeOr(view.eye - view.target, defaultViewDirection);
    // A wide lens would get that close only from inside the hair.
    return {subject.centre() + back * std::max(distance, subject.radius()), subject.centre(),
            view.fovDegrees};
}

} // namespace coif
