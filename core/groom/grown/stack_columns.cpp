#include "core/groom/grown/stack_columns.h"

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/groom/guides/smooth_noise.h"

#include <functional>

namespace coif {
namespace {

bool makesLevel(const Modifier& modifier) {
    return modifier.enabled && modifier.type->makesClumps;
}

bool hasMask(const Modifier& modifier) {
    return modifier.enabled && (modifier.get("maskNoise") > 0 || !modifier.get<QString>("mask").isEmpty());
}

/// The words that a chunk of strands had in a column before, or null if they must be worked out.
using KnownWords = std::function<const uint32_t*(std::size_t chunk)>;

/// Appends a column whose word for each strand is wordOf(chunk, index in the chunk), and returns its start.
template <class WordOf>
int addColumn(std::vector<uint32_t>& words, const Binding& binding, const KnownWords& known,
              const WordOf& wordOf) {
    const std::size_t start = words.size();
    words.resize(start + binding.slotCount);
    parallelFor(binding.strands.chunkCount(), [&](std::size_t c) {
        if (const uint32_t* same = known ? known(c) : nullptr) {
            std::copy_n(same, binding.strands.chunk(c).size(), words.data() + start + binding.chunkSlots[c]);
            return;
        }
        for (std::size_t i = 0; i < binding.strands.chunk(c).size(); ++i)
            words[start + binding.chunkSlots[c] + i] = wordOf(c, i);
    });
    return int(start);
}

/// Each strand takes the nearer of its two clumps, by distances that each clump's random size divides. A
/// share of the strands take the other.
int addLevelColumn(std::vector<uint32_t>& words, const Binding& binding, std::size_t level,
                   const Modifier& modifier, const KnownWords& known) {
    const std::span<const Root> centres = binding.binder->roots();
    const std::size_t levels = binding.binder->stackLevelCount();
    const float variation = modifier.get("variation");
    const float crossover = modifier.get("crossover");
    const uint32_t salt = glsl::hashBits(uint32_t(modifier.get<int>("seed")) + 0x636c75u);
    const auto sizeOf = [&](uint32_t line) {
        return 1 + 1.3f * variation * (glsl::unitFloat(glsl::hashBits(centres[line].id + salt)) - 0.5f);
    };
    return addColumn(words, binding, known, [&](std::size_t c, std::size_t i) {
        const ClumpChoice& choice = (*binding.chunks[c].choices)[i * levels + level];
        const StrandRecord& record = binding.strands.chunk(c)[i];
        if (choice.nearest == glsl::noClump || (record.lookScales & glsl::babyHairBit) != 0)
            return glsl::lineMask;
        const bool prefersNext = choice.nearness * sizeOf(choice.next) > sizeOf(choice.nearest);
        const bool crosses = glsl::unitFloat(glsl::hashBits(record.seed + salt)) < crossover;
        const uint32_t line = prefersNext != crosses ? choice.next : choice.nearest;
        return line | glsl::hashBits(centres[line].id) << glsl::lineBits;
    });
}

/// `map` is null for a modifier that has only a mask noise.
int addMaskColumn(std::vector<uint32_t>& words, const GroomGeometry& geometry, const PaintMap* map,
                  float unpainted, const Modifier& modifier) {
    const float noise = modifier.get("maskNoise");
    const float perMetre = 1 / modifier.get("maskNoiseSize");
    const uint32_t seed = glsl::hashBits(uint32_t(modifier.get<int>("seed")));
    // Imported roots have no triangle, so they take the value at the closest skin.
    const std::span<const TrianglePoint> places = map && geometry.source
                                                      ? geometry.source->placesOn(*geometry.surface)
                                                      : std::span<const TrianglePoint>();
    return addColumn(words, *geometry.binding, {}, [&](std::size_t c, std::size_t i) {
        const Root& root = geometry.binding->roots.chunk(c)[i];
        float value = 1;
        if (map) {
            const TrianglePoint place = places.empty() ? root.place() : places[root.triangle];
            value = glm::clamp(map->valueAt(place.triangle, place.barycentric, unpainted), 0.0f, 1.0f);
        }
        if (noise > 0 && value > 0)
            value *= 1 - noise * glm::smoothstep(-0.3f, 0.0f, smoothNoise(root.position * perMetre, seed).x);
        return uint32_t(std::lround(value * glsl::fullMask));
    });
}

} // namespace

StackColumns::StackColumns(std::shared_ptr<const GroomGeometry> grownGeometry,
                           const std::vector<Modifier>& stack, const StackColumns* earlier)
    : geometry(std::move(grownGeometry)), key(stackColumnsKey(stack)), ofModifiers(stack.size()) {
    const Binding& binding = *geometry->binding;
    if (geometry->source) {
        sourceSizes = addColumn(words, binding, {}, [&](std::size_t c, std::size_t i) {
            const std::span<const vec3> strand =
                geometry->source->strands.strand(binding.strands.chunkStart(c) + i);
            float metres = 0;
            for (std::size_t k = 1; k < strand.size(); ++k)
                metres += glm::distance(strand[k - 1], strand[k]);
            const float ratio = metres / geometry->guides->length * glsl::wideScaleOfOne;
            return uint32_t(std::min(ratio + 0.5f, 65535.0f)) |
                   uint32_t(std::min<std::size_t>(strand.size() - 1, 65535)) << 16;
        });
    }
    std::size_t level = 0;
    for (std::size_t i = 0; i < stack.size(); ++i) {
        // A chunk keeps its list of choices only if its strands and their clumps' indices are unchanged.
        const auto known = [&](std::size_t c) -> const uint32_t* {
            const Binding* old = earlier && earlier->key == key ? earlier->geometry->binding.get() : nullptr;
            if (!old || c >= old->chunks.size() ||
                old->chunks[c].choices.serial() != binding.chunks[c].choices.serial())
                return nullptr;
            return earlier->words.data() + earlier->ofModifiers[i].level + old->chunkSlots[c];
        };
        if (makesLevel(stack[i]))
            ofModifiers[i].level = addLevelColumn(words, binding, level++, stack[i], known);
        if (!hasMask(stack[i]))
            continue;
        const QString& name = stack[i].get<QString>("mask");
        const MapId id = MapId::fromName(name);
        const std::span<const PaintMap> channels = geometry->paintAndSculpt.channels(id);
        const PaintMap* map = geometry->surface && channels.size() == 1 ? channels.data() : nullptr;
        if (!map && !name.isEmpty())
            warnings << Text::tr("The mask of \"%1\" is \"%2\", and the groom has no such map on a mesh, so "
                                 "the modifier acts everywhere.")
                            .arg(stack[i].name, name);
        ofModifiers[i].mask = addMaskColumn(words, *geometry, map, id.isNamed() ? 0 : 1, stack[i]);
    }
}

uint64_t stackColumnsKey(std::span<const Modifier> stack) {
    Digest digest(stack.size());
    for (const Modifier& modifier : stack) {
        digest.add(makesLevel(modifier)).add(hasMask(modifier));
        if (makesLevel(modifier))
            digest.add(modifier.get("variation"))
                .add(modifier.get("crossover"))
                .add(modifier.get<int>("seed"));
        if (hasMask(modifier)) {
            digest.add(modifier.get("maskNoise"))
                .add(modifier.get("maskNoiseSize"))
                .add(modifier.get<int>("seed"));
            digest.add(qHash(modifier.get<QString>("mask"))).add(qHash(modifier.name));
        }
    }
    return digest.value();
}

std::vector<int> stackClumpCounts(std::span<const Modifier> stack) {
    std::vector<int> counts;
    for (const Modifier& modifier : stack) {
        if (makesLevel(modifier))
            counts.push_back(modifier.get<int>("count"));
    }
    return counts;
}

} // namespace coif
