#include "core/model/scene/coat.h"

#include <numbers>

namespace coif {

QStringList BodyMarks::names() const {
    QStringList names{"nose", "head", "shoulders", "hips", "tailBase", "tailMiddle", "tailTip"};
    for (std::size_t limb = 1; limb <= limbCount(); ++limb) {
        for (const char* part : {"Top", "Middle", "Paw"})
            names << "limb" + QString::number(limb) + part;
    }
    return names;
}

BodyMarks BodyMarks::transformed(const mat4& transform) const {
    const float scale = glm::length(mat3(transform) * vec3(std::numbers::inv_sqrt3_v<float>));
    BodyMarks result = *this;
    for (BodyMark& mark : result.all)
        mark = {transformPoint(transform, mark.position), scale * mark.radius};
    return result;
}

} // namespace coif
