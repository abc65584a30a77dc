#pragma once

#include <QByteArray>
#include <QString>

#include <functional>
#include <map>

namespace coif::fuzz {

/// Gives the bytes to one parser. It may throw an Error; anything else is a fault.
using Target = std::function<void(const QByteArray&)>;

/// By name. That of a strand format is its extension.
std::map<QString, Target> targets();

/// The first byte of an input to "handwork" says which record follows, before it is compressed.
enum class PaintAndSculptRecord : char { Faces, Guides, Points, Skin, Trims };

} // namespace coif::fuzz
