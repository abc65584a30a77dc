#include "core/model/scene/drawn_flow.h"

#include "core/base/hash.h"

namespace coif {

uint64_t DrawnFlow::key() const {
    Digest digest(strokes.size(), whorls.size(), crown.value_or(Whorl()));
    for (const FlowStroke& stroke : strokes)
        digest.add(stroke.points.serial()).add(stroke.radius);
    if (coat)
        digest.addAll(std::span(coat->marks.all)).add(coat->regions);
    return digest.addAll(std::span(whorls)).value();
}

} // namespace coif
