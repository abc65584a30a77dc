#include "core/model/fields/groom_fields.h"

#include "core/model/mesh/mesh.h"

namespace coif {

bool GroomFields::growsOn(const MeshPart& part) const {
    return parts.isEmpty() ? !skinOnly || part.kind == PartKind::Skin : part.isAmong(parts);
}

} // namespace coif
