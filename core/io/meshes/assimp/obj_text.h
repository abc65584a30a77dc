#pragma once

#include <QByteArray>

namespace coif {

/// Stands for a space in an object's name while Assimp has it.
inline constexpr char spaceInObjName = '\x1f';

/// Rewrites what Assimp's OBJ parser gets wrong in silence. It drops a vertex that has a number such as .5,
/// which shifts every index after it, and it ends an object's name at its first space.
QByteArray fixedObj(QByteArrayView text);

} // namespace coif
