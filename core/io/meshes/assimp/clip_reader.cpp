#include "core/io/meshes/assimp/clip_reader.h"

#include "core/groom/animation/moment.h"
#include "core/io/meshes/assimp/values.h"

#include <assimp/scene.h>

#include <algorithm>

namespace coif {
namespace {

/// A cubic is stored as this many straight pieces between two of its keys.
constexpr int cubicPieces = 16;

vec3 valueOf(const aiVectorKey& key) {
    return toVec3(key.mValue);
}

glm::quat valueOf(const aiQuatKey& key) {
    return {key.mValue.w, key.mValue.x, key.mValue.y, key.mValue.z};
}

template <class T>
void append(Samples<T>& samples, double seconds, T value) {
    if constexpr (std::is_same_v<T, glm::quat>)
        value = glm::normalize(value);
    const bool isInOrder = samples.seconds.empty() || float(seconds) >= samples.seconds.back();
    if (isInOrder && std::abs(seconds) <= latestSeconds && std::isfinite(glm::dot(value, value))) {
        samples.seconds.push_back(float(seconds));
        samples.values.push_back(value);
    }
}

/// Each of glTF's cubic keys comes as three: the slope before it, its value, and the slope after it.
template <class Key, class T>
void appendCubic(Samples<T>& samples, std::span<const Key> keys, double rate) {
    for (std::size_t i = 1; i + 3 < keys.size(); i += 3) {
        const double start = keys[i].mTime / rate;
        const auto span = float(keys[i + 3].mTime / rate - start);
        for (int piece = 0; piece < cubicPieces; ++piece) {
            const float t = float(piece) / cubicPieces, rise = t * t * (3 - 2 * t);
            append(samples, start + t * span,
                   T(valueOf(keys[i]) * (1 - rise) + valueOf(keys[i + 3]) * rise +
                     valueOf(keys[i + 1]) * (span * t * (1 - t) * (1 - t)) +
                     valueOf(keys[i + 2]) * (span * t * t * (t - 1))));
        }
    }
    append(samples, keys[keys.size() - 2].mTime / rate, valueOf(keys[keys.size() - 2]));
}

template <class Key>
auto samplesOf(const Key* first, unsigned count, double rate) {
    const std::span keys(first, first ? count : 0);
    Samples<decltype(valueOf(*first))> samples;
    if (keys.size() >= 3 && keys.size() % 3 == 0 &&
        keys[0].mInterpolation == aiAnimInterpolation_Cubic_Spline && keys[0].mTime == keys[2].mTime) {
        appendCubic(samples, keys, rate);
        return samples;
    }
    for (std::size_t i = 0; i < keys.size(); ++i) {
        if (i > 0 && keys[i - 1].mInterpolation == aiAnimInterpolation_Step)
            append(samples, keys[i].mTime / rate, valueOf(keys[i - 1]));
        append(samples, keys[i].mTime / rate, valueOf(keys[i]));
    }
    return samples;
}

void addShapeChannels(Clip& clip, const aiMeshMorphAnim& source, const ClipTargets::Shapes& shapes,
                      double rate) {
    std::vector<Samples<float>> weights(shapes.count);
    for (const aiMeshMorphKey& key : std::span(source.mKeys, source.mKeys ? source.mNumKeys : 0)) {
        for (unsigned i = 0; i < key.mNumValuesAndWeights; ++i) {
            if (key.mValues[i] < shapes.count)
                append(weights[key.mValues[i]], key.mTime / rate, float(key.mWeights[i]));
        }
    }
    for (uint32_t i = 0; i < shapes.count; ++i) {
        if (!weights[i].values.empty())
            clip.shapes.push_back({shapes.first + i, std::move(weights[i])});
    }
}

/// The time of the clip's last sample. A clip may start before or after zero. Its times are not shifted, so
/// that they match those in the program that made the file.
double lastSampleOf(const Clip& clip) {
    float last = 0;
    const auto reach = [&](const auto& samples) {
        last = samples.seconds.empty() ? last : std::max(last, samples.seconds.back());
    };
    for (const Clip::JointChannel& channel : clip.joints) {
        reach(channel.translation);
        reach(channel.rotation);
        reach(channel.scale);
    }
    for (const Clip::ShapeChannel& channel : clip.shapes)
        reach(channel.weight);
    return last;
}

Clip readClip(const aiAnimation& source, const ClipTargets& targets) {
    const double rate = source.mTicksPerSecond > 0 ? source.mTicksPerSecond : 25;
    Clip clip{.name = toQString(source.mName).trimmed()};
    for (const aiNodeAnim* channel :
         std::span(source.mChannels, source.mChannels ? source.mNumChannels : 0)) {
        if (channel && targets.joints.contains(toQString(channel->mNodeName)))
            clip.joints.push_back({targets.joints[toQString(channel->mNodeName)],
                                   samplesOf(channel->mPositionKeys, channel->mNumPositionKeys, rate),
                                   samplesOf(channel->mRotationKeys, channel->mNumRotationKeys, rate),
                                   samplesOf(channel->mScalingKeys, channel->mNumScalingKeys, rate)});
    }
    for (const aiMeshMorphAnim* channel :
         std::span(source.mMorphMeshChannels, source.mMorphMeshChannels ? source.mNumMorphMeshChannels : 0)) {
        // FBX adds the index of the node's mesh after a star.
        const QString name = channel ? toQString(channel->mName) : QString();
        for (const ClipTargets::Shapes& shapes : targets.shapes) {
            if (channel && (shapes.names.contains(name) || shapes.names.contains(name.section('*', 0, -2))))
                addShapeChannels(clip, *channel, shapes, rate);
        }
    }
    clip.seconds = lastSampleOf(clip);
    return clip;
}

} // namespace

std::vector<Clip> readClips(const aiScene& scene, const ClipTargets& targets) {
    std::vector<Clip> clips;
    for (const aiAnimation* source :
         std::span(scene.mAnimations, scene.mAnimations ? scene.mNumAnimations : 0)) {
        Clip clip = source ? readClip(*source, targets) : Clip();
        if (clip.joints.empty() && clip.shapes.empty())
            continue;
        // Not translated: a script must find the same name in any language.
        const QString wanted = clip.name.isEmpty() ? QString("Clip") : clip.name;
        clip.name = wanted;
        for (int number = 2; std::ranges::count(clips, clip.name, &Clip::name) > 0; ++number)
            clip.name = wanted + ' ' + QString::number(number);
        clips.push_back(std::move(clip));
    }
    return clips;
}

} // namespace coif
