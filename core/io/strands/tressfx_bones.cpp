#include "core/io/strands/tressfx_bones.h"

#include "core/base/error.h"

namespace coif::formats {

// The layout is that which TressFXAsset::LoadBoneData reads.
void writeTressFxBones(Output& output, const StrandBones& bones, std::span<const uint32_t> indices) {
    // The loader reads a name and its terminator into 128 bytes, without checking its length.
    constexpr qsizetype mostNameBytes = 127;
    const bool hasSkeleton = !bones.weights.empty();
    const QStringList names = hasSkeleton ? bones.names : QStringList{"root"};

    output.write(std::int32_t(names.size()));
    for (std::int32_t i = 0; i < names.size(); ++i) {
        const std::string name = names[i].toStdString();
        if (std::ssize(name) > mostNameBytes)
            throw Error(Text::tr("TressFX takes bone names of at most %1 bytes, and “%2” is longer.")
                            .arg(QString::number(mostNameBytes), names[i]));
        const std::span terminated(name.c_str(), name.size() + 1);
        output.write(i);
        output.write(std::int32_t(terminated.size()));
        output.writeArray(terminated);
    }
    output.write(std::int32_t(indices.size()));
    for (std::size_t i = 0; i < indices.size(); ++i) {
        output.write(std::int32_t(i));
        for (const auto [bone, weight] :
             hasSkeleton ? bones.weights[indices[i]] : StrandBones::Weights{{{0, 1}}}) {
            output.write(std::int32_t(bone));
            output.write(float(weight));
        }
    }
}

} // namespace coif::formats
