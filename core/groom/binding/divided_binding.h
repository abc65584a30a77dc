#pragma once

#include "core/groom/binding/binding.h"

namespace coif {

/// A binding, fitted to the guides as they are now. A strand no longer blends guides that a brush or a tie
/// has taken apart, and lets go of a clump that went the other way, so that no web is left between them. The
/// cuts of the sculpt layers shorten single strands here too.
class DividedBinding {
public:
    /// `earlier` may be null; it only saves work.
    DividedBinding(std::shared_ptr<const Binding> base, std::shared_ptr<const Guides> guides,
                   std::span<const SculptLayer> layers, const DividedBinding* earlier,
                   const Progress& progress);

    const Binding& base() const { return *m_base; }
    /// The base itself if nothing divides, and the earlier result if nothing has changed.
    const std::shared_ptr<const Binding>& binding() const { return m_binding; }

private:
    enum class Link : std::uint8_t {
        AsBound,
        Apart,
        FramesAgree, ///< Two tied guides blend, and their quaternions have like signs.
        FramesDiffer,
    };
    /// The pairs of guides that some records depend on, and how each pair is linked.
    struct Links {
        Shared<std::vector<uint32_t>> pairs; ///< Rising. Each has a guide in each half.
        std::vector<Link> links;

        Link between(uint32_t lead, uint32_t other) const;
    };

    Link linkOf(uint32_t a, uint32_t b) const;
    /// With `earlier`, only the pairs that have a guide in `moved` are looked at again.
    Links linksOf(std::span<const StrandRecord> records, std::span<const ClumpChoice> choices,
                  const Links* earlier, const std::vector<bool>& moved) const;
    void dropGuides(StrandRecord& record, vec3 root, const Links& links) const;
    void divideChunk(Binding& binding, std::size_t c, std::span<const SculptLayer> layers,
                     std::shared_ptr<const std::vector<StrandRecord>>& records) const;

    std::shared_ptr<const Binding> m_base;
    std::shared_ptr<const Guides> m_guides;
    uint64_t m_trimsKey = 0;
    std::vector<Links> m_chunks;
    Links m_clumps;
    std::shared_ptr<const Binding> m_binding;
};

/// The factor that a layer's cuts put on the length of a strand, before the layer's weight.
float trimOf(const SculptLayer& layer, uint32_t strand);

} // namespace coif
