#pragma once

#include "core/model/scene/coat.h"

namespace coif {

/// Where on an animal a point of its skin is. All of it varies smoothly over the body.
struct BodyPlace {
    float spine = 0;    ///< How far from the nose, counted in the spine's marks.
    float onLimb = 0;   ///< From 0 on the trunk to 1.
    float downLimb = 0; ///< From 0 at its top to 1 at its paw.
    float under =
        0; ///< From -1 on the back, through 0 on the flank, to 1 on the belly, the throat and the chin.
    float onEar = 0; ///< From 0 to 1. Horns and all else that stands out from the top of the head count too.
    vec3 flow{0};    ///< The way that fur lies. It is of unit length, and need not be along the skin.
};

/// An animal as tapered rods between its marks. It does not read the mesh, so hard edges, seams and separate
/// shells do not show in it.
class BodyField {
public:
    explicit BodyField(BodyMarks marks);

    const BodyMarks& marks() const { return m_marks; }
    /// Toward the animal's left.
    vec3 left() const { return m_left; }
    BodyPlace at(vec3 point) const;

private:
    struct Rod {
        BodyMark from;
        BodyMark to;
        vec3 along{0};
        float start = 0; ///< Of BodyPlace::spine, or for a limb of BodyPlace::downLimb.
        bool isLimb = false;
    };

    BodyMarks m_marks;
    vec3 m_left;
    std::vector<Rod> m_rods;
};

} // namespace coif
