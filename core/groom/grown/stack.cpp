#include "core/groom/grown/stack.h"

#include "core/groom/grown/geometry.h"
#include "core/groom/grown/ringlets.h"

#include <algorithm>

namespace coif {
namespace {

constexpr std::size_t mostTousles = 4;
static_assert(mostModifiers + mostTousles == glsl::mostStackEntries);

/// What a `messiness` above its default adds to any style, even one with no modifiers: clumps that have been
/// pushed about, loose hairs, and flyaways.
std::vector<Modifier> touslesOf(const GroomFields& fields, float length) {
    const float mess = 2 * fields.messiness - 1;
    if (mess <= 0)
        return {};
    // These are multiplied by the disorder too, which is over 2 when the hair is at its messiest.
    const float size = mess * std::min(0.1f * length, 0.004f);
    const float wavelength = std::min(2 * length, 0.17f);
    const auto noise = [&](const char* per, float share, float amount, float wavelengths, int seed) {
        return Modifier(modifierType("noise"), {})
            .set("per", QString(per))
            .set("share", share)
            .set("amount", amount * size)
            .set("wavelength", wavelengths * wavelength)
            .set("seed", seed);
    };
    constexpr int flyawaySeed = 0x7075;
    constexpr float flyawayShare = 0.02f;
    return {noise("clumps", 1, 1, 1.2f, 0x7072), noise("subClumps", 0.4f, 0.5f, 0.6f, 0x7073),
            noise("strand", flyawayShare, 1.3f, 0.7f, flyawaySeed),
            Modifier(modifierType("bend"), {})
                .set("share", flyawayShare)
                .set("lift", 2 * size)
                .set("ramp", Ramp{{{0, 0}, {1, 1}}})
                .set("seed", flyawaySeed)};
}

class StackPacker {
public:
    explicit StackPacker(const GrownGroom& groom)
        : m_context{groom.geometry->guides->length, disorderOf(groom.fields), groom.fields.wetness,
                    groom.geometry->meshSize},
          m_strandCount(std::max<std::size_t>(groom.strandCount(), 1)) {}

    /// `columns` has an entry for each modifier, or is empty if none has a column.
    void add(std::span<const Modifier> stack, std::span<const StackColumns::OfModifier> columns,
             std::size_t index) {
        const Modifier& modifier = stack[index];
        const ModifierEffect effect = modifier.type->effect(modifier, m_context);
        const StackColumns::OfModifier own = columns.empty() ? StackColumns::OfModifier() : columns[index];
        const ClumpLevel level = clumpLevelOf(stack, index);
        glsl::StackEntry entry{
            .type = modifier.type->id,
            .salt = glsl::hashBits(uint32_t(modifier.get<int>("seed"))),
            .share = modifier.get("share"),
            .per = level.kind == ClumpLevel::Stack
                       ? columns[level.modifier].level
                       : std::array{glsl::perStrand, glsl::perClump, glsl::perSubClump}.at(level.kind),
            .mask = own.mask,
            .level = own.level,
            .ramp = glsl::absent,
            .colors = glsl::absent,
            .a = effect.a,
            .b = effect.b,
            .takeUp = effect.takeUp};

        const Ramp& ramp = modifier.get<Ramp>("ramp");
        if (ramp != Ramp() || effect.rampExponent > 0) {
            entry.ramp = addCurve([&](float u) { return ramp.at(u) * std::pow(u, effect.rampExponent); });
            float squares = 0;
            for (const float value : std::span(m_packed.curves).subspan(std::size_t(entry.ramp)))
                squares += value * value;
            entry.takeUp *= squares / (glsl::rampSteps + 1);
        }
        if (effect.colors) {
            entry.colors = int(m_packed.curves.size());
            for (int channel = 0; channel < 3; ++channel)
                addCurve([&](float u) { return effect.colors->at(u).rgb[channel]; });
        }

        m_packed.entries.push_back(entry);
        m_packed.furthest += effect.furthest * furthestScaleOf(modifier);
        // What only a few strands do decides neither the points that all need, nor their common length.
        m_packed.curvature += effect.curvature * ramp.highest() * std::min(4 * entry.share, 1.0f);
        if (entry.share > 0.02f)
            m_packed.turnsPerMetre = std::max(m_packed.turnsPerMetre, effect.turnsPerMetre);
        if (entry.share >= 1 && entry.mask == glsl::absent)
            m_packed.commonTakeUp += entry.takeUp;
    }

    void endKind(ModifierKind kind) {
        m_packed.kindEnds.at(std::size_t(kind)) = int(m_packed.entries.size());
    }
    PackedStack result() { return std::move(m_packed); }

private:
    float furthestScaleOf(const Modifier& modifier) const {
        if (!modifier.type->makesClumps)
            return modifier.get<Ramp>("ramp").highest();
        // A clump twists whatever its ramp. It can also be wider than its `count` makes it on the skin: there
        // are no more clumps than strands, and hair fans out from a round mesh.
        const float sparseness = std::max(float(modifier.get<int>("count")) / float(m_strandCount), 1.0f);
        return std::sqrt(sparseness) * (1 + 2 * m_context.length / std::max(m_context.meshSize, 1e-6f));
    }

    template <class Value>
    int addCurve(const Value& value) {
        const auto start = int(m_packed.curves.size());
        for (int step = 0; step <= glsl::rampSteps; ++step)
            m_packed.curves.push_back(value(float(step) / glsl::rampSteps));
        return start;
    }

    ModifierContext m_context;
    std::size_t m_strandCount;
    PackedStack m_packed;
};

} // namespace

float disorderOf(const GroomFields& fields) {
    const float away = 2 * fields.messiness - 1;
    return 1 + away * (away < 0 ? 0.9f : 1.2f);
}

PackedStack packStack(const GrownGroom& groom) {
    const std::vector<Modifier>& own = groom.fields.modifiers;
    const std::vector<Modifier> tousles = touslesOf(groom.fields, groom.geometry->guides->length);
    const bool hasSolo = std::ranges::any_of(own, [](const Modifier& m) { return m.enabled && m.solo; });
    StackPacker packer(groom);
    using enum ModifierKind;
    for (const ModifierKind kind : {Length, Shape, Width, Color}) {
        for (std::size_t i = 0; i < own.size(); ++i) {
            if (own[i].type->kind == kind && own[i].enabled && own[i].solo == hasSolo)
                packer.add(own, groom.stackColumns->ofModifiers, i);
        }
        for (std::size_t i = 0; i < tousles.size() && !hasSolo; ++i) {
            if (tousles[i].type->kind == kind)
                packer.add(tousles, {}, i);
        }
        packer.endKind(kind);
    }
    return packer.result();
}

std::vector<float> stackCurvesOf(const GrownGroom& groom) {
    std::vector<float> curves = packStack(groom).curves;
    curves.insert(curves.end(), groom.ringlets->curves.begin(), groom.ringlets->curves.end());
    return curves;
}

} // namespace coif
