#pragma once

#include "core/base/math.h"

#include <QString>
#include <assimp/types.h>

namespace coif {

inline vec3 toVec3(const aiVector3D& v) {
    return {v.x, v.y, v.z};
}

inline mat4 toMat4(const aiMatrix4x4& m) {
    return {m.a1, m.b1, m.c1, m.d1, m.a2, m.b2, m.c2, m.d2, m.a3, m.b3, m.c3, m.d3, m.a4, m.b4, m.c4, m.d4};
}

inline QString toQString(const aiString& text) {
    return QString::fromUtf8(text.C_Str());
}

inline bool isFbxFile(const QString& path) {
    return path.endsWith(".fbx", Qt::CaseInsensitive);
}

inline bool isGltfFile(const QString& path) {
    return path.endsWith(".gltf", Qt::CaseInsensitive) || path.endsWith(".glb", Qt::CaseInsensitive) ||
           path.endsWith(".vrm", Qt::CaseInsensitive);
}

} // namespace coif
