#pragma once

#include "core/base/math.h"

#include <QByteArray>
#include <QHash>

namespace coif {

/// Stands for a space in an object's name while Assimp has it.
inline constexpr char spaceInObjName = '\x1f';

/// Rewrites what Assimp's OBJ parser gets wrong in silence. It drops a vertex that has a number such as .5,
/// which shifts every index after it, and it ends an object's name at its first space.
QByteArray fixedObj(QByteArrayView text);

/// The options -o and -s of a texture in a .mtl file.
struct MtlTransform {
    vec2 offset{0};
    vec2 scale{1};
};

/// Takes the options -o, -s and -t off the textures of a .mtl file, and adds those of each map_Kd to
/// `transforms` under its material's name. Assimp ignores them, and loses the texture's name if one has fewer
/// than three numbers.
QByteArray fixedMtl(QByteArrayView text, QHash<QByteArray, MtlTransform>& transforms);

} // namespace coif
