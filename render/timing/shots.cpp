#include "render/timing/shots.h"

#include "core/base/error.h"
#include "core/groom/grown_scene.h"

namespace coif {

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
            subject.add(groom.bounds().transformed(groom.toWorld));
    }
    if (subject.isEmpty())
        subject = scene.bounds();
    if (shot == Shot::View || subject.radius() <= 0)
        return view;

    const float heights = shot == Shot::Close ? 1.5f : (shot == Shot::Medium ? 0.5f : 0.1f);
    const float distance =
        subject.longestSide() / (2 * heights * std::tan(0.5f * glm::radians(view.fovDegrees)));
    const vec3 back = normalizeOr(view.eye - view.target, defaultViewDirection);
    // A wide lens would get that close only from inside the hair.
    return {subject.centre() + back * std::max(distance, subject.radius()), subject.centre(),
            view.fovDegrees};
}

} // namespace coif
