#include "core/io/meshes/polygons/file_mesh.h"

#include "core/base/error.h"
#include "core/base/limits.h"

#include <algorithm>
#include <numeric>

namespace coif {

mat4 toYUp(UpAxis axis) {
    return axis == UpAxis::Z ? mat4(mat3(1, 0, 0, 0, 0, -1, 0, 1, 0)) : mat4(1);
}

std::vector<bool> keptObjects(std::vector<QStringList> names, const MeshFile& file) {
    std::vector<bool> isKept(names.size(), file.parts.isEmpty());
    for (const QString& part : file.parts) {
        const auto isNamed = [&](const QStringList& own) { return !part.isEmpty() && own.contains(part); };
        // Most programs end the name of an OBJ's object at its first space, and projects may have stored it
        // so.
        if (file.path.endsWith(".obj", Qt::CaseInsensitive) && std::ranges::none_of(names, isNamed)) {
            for (QStringList& own : names) {
                if (own.first().startsWith(part + ' '))
                    own << part;
            }
        }
        QStringList known;
        for (std::size_t i = 0; i < names.size(); ++i) {
            isKept[i] = isKept[i] || isNamed(names[i]);
            known << names[i].first();
        }
        known.removeDuplicates();
        if (std::ranges::none_of(names, isNamed))
            throw Error(Text::tr("%1 has no part named \"%2\". Its parts are: %3.")
                            .arg(file.path, part, known.join(", ")));
    }
    return isKept;
}

void checkTriangleCount(const QString& path, std::uint64_t triangles) {
    if (triangles > std::uint64_t(limits::meshTriangles))
        throw Error(Text::tr("Cannot read the mesh %1: %2")
                        .arg(path, Text::tr("it has %1 triangles, and the limit is %2.")
                                       .arg(triangles)
                                       .arg(limits::meshTriangles)));
}

void addWeight(Influence& influence, uint16_t bone, float weight) {
    std::size_t k = Influence::most - 1;
    if (!std::isfinite(weight) || weight <= influence.weights[k])
        return;
    for (; k > 0 && influence.weights[k - 1] < weight; --k) {
        influence.weights[k] = influence.weights[k - 1];
        influence.bones[k] = influence.bones[k - 1];
    }
    influence.weights[k] = weight;
    influence.bones[k] = bone;
}

bool normalize(Influence& influence) {
    const float sum = std::reduce(influence.weights.begin(), influence.weights.end());
    if (sum <= 1e-6f)
        return false;
    for (float& weight : influence.weights)
        weight /= sum;
    return true;
}

} // namespace coif
