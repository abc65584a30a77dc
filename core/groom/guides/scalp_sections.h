#pragma once

#include "core/groom/guides/flow.h"
#include "core/groom/guides/scalp_rows.h"
#include "core/groom/surface/nearest_points.h"

#include <deque>

namespace coif {

/// Divides a groom's roots into the parts across which nothing blends: the painted sections, the hair of each
/// tie with its rows or boxes, and the wisps that escape a tie. Part 0 is all the rest.
class ScalpSections {
public:
    struct Part {
        std::optional<std::size_t> tie; ///< Its index. Unset for hair that hangs loose.
        bool isWisp = false;
        uint32_t weave = 0;         ///< As weaveNumberOf().
        float area = 0;             ///< In square metres, roughly.
        std::optional<Root> middle; ///< Of a box, a wisp, or a tie's whole section.
        bool hasOneGuide = false;   ///< A woven box follows a single guide, which is rooted at its middle.
        std::vector<vec3> row;      ///< The line on the skin of a cornrow that has no path of its own.
    };

    /// `samples` are spread evenly over the groom, `spacing` apart. The surface must outlive this.
    ScalpSections(std::span<const Tie> ties, std::span<const NamedMap> maps, const Surface& surface,
                  Flow flow, std::span<const Root> samples, float spacing);

    /// Changes whenever the parts may, and is 0 if there is only one. Moving a tie seldom changes it.
    static uint64_t keyOf(std::span<const Tie> ties, std::span<const NamedMap> maps);

    uint32_t at(const Root& root) const;
    std::span<const Part> parts() const { return m_parts; }

private:
    struct Gathering {
        uint32_t map = 0; ///< The part of its section's map, or 0 for none.
        bool halfUp = false;
        std::vector<vec3> claim;
        uint32_t firstPart = 0;
        std::optional<ScalpRows> rows;
        std::optional<NearestPoints> boxes;
        std::vector<uint32_t> wisps; ///< Their parts.
    };

    uint32_t paintedPartAt(const Root& root) const;
    /// The index of the tie that takes a root of this painted part.
    std::optional<std::size_t> tieAt(const Root& root, uint32_t painted) const;
    void divide(const Tie& tie, std::size_t index, std::span<const Root> samples);
    void addWisps(const Tie& tie, std::size_t index, std::span<const Root> samples);

    const Surface& m_surface;
    Flow m_flow;
    HeadFrame m_frame;
    std::vector<NamedMap> m_maps; ///< Those that are sections. Map i is part i + 1.
    std::deque<Gathering> m_ties;
    std::vector<Part> m_parts;
};

} // namespace coif
