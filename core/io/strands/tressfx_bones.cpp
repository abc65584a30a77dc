#include "core/io/strands/tressfx_bones.h"

#include "core/base/error.h"

#include <QDataStream>
#include <QIODevice>

namespace coif::formats {

// The layout is that which TressFXAsset::LoadBoneData reads.
QByteArray tressFxBoneFile(const StrandBones& bones, std::span<const uint32_t> indices) {
    // The loader reads a name and its terminator into 128 bytes, without checking its length.
    constexpr qsizetype mostNameBytes = 127;
    const bool hasSkeleton = !bones.weights.empty();
    const QStringList names = hasSkeleton ? bones.names : QStringList{"root"};

    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
    stream << qint32(names.size());
    for (qint32 i = 0; i < names.size(); ++i) {
        const QByteArray name = names[i].toUtf8();
        if (name.size() > mostNameBytes)
            throw Error(Text::tr("TressFX takes bone names of at most %1 bytes, and “%2” is longer.")
                            .arg(QString::number(mostNameBytes), names[i]));
        // A QByteArray is written after its length.
        stream << i << QByteArray(name + '\0');
    }
    stream << qint32(indices.size());
    for (std::size_t i = 0; i < indices.size(); ++i) {
        stream << qint32(i);
        for (const auto [bone, weight] :
             hasSkeleton ? bones.weights[indices[i]] : StrandBones::Weights{{{0, 1}}})
            stream << bone << weight;
    }
    return bytes;
}

} // namespace coif::formats
