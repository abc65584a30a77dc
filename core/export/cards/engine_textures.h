#pragma once

#include "core/export/cards/atlas.h"

namespace coif {

/// How the atlas's maps are also put together in the channels of a few pictures.
enum class TexturePacking { None, Unreal, Unity, Godot };
/// As commands spell them.
QStringList texturePackingNames();

/// The pictures, with the endings of their files' names. `roughness` is as glTF has it.
std::vector<std::pair<QString, QImage>> packedTextures(const Atlas& atlas, TexturePacking packing,
                                                       float roughness);

/// The colour map and its mipmaps, down to one texel. In each, the alpha of every strip is scaled so that as
/// much of it passes the cutoff as at full size (Castaño 2010).
std::vector<QImage> coverageMipmaps(const Atlas& atlas);

} // namespace coif
