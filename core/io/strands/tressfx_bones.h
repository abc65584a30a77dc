#pragma once

#include "core/groom/curves/strand_bones.h"

#include <QByteArray>

#include <span>

namespace coif::formats {

/// The .tfxbone file of the strands at `indices`. Strands on no skeleton all ride one bone, called "root".
/// Throws an Error for a name that TressFX has no room for.
QByteArray tressFxBoneFile(const StrandBones& bones, std::span<const uint32_t> indices);

} // namespace coif::formats
