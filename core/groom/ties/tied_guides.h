#pragma once

#include "core/groom/guides/generated_guides.h"

namespace coif {

/// A tie as it sits on the hair, in the space that the hair grows in.
struct PlacedTie {
    QString name; ///< Empty for the tie of the `ponytail` and `braid` fields.
    /// The tie's own points, or else the place that was chosen for it. Empty for one that is only divided.
    std::vector<vec3> points;
    bool gathersHair = false;
    std::shared_ptr<const Mesh> band; ///< May be null.
    Color bandColor;
};

/// A groom's own ties, and then the one that `ponytail` or `braid` makes. With classicTie there are none.
std::vector<Tie> tiesOf(const GroomFields& fields, const Surface& surface);

/// Guides with their ties applied, before any sculpting. Strands are bound to the loose guides, so a tie
/// moves without binding them again.
struct TiedGuides {
    /// `ties` are those that the sections of the guides' style were made from.
    TiedGuides(const GeneratedGuides& loose, std::span<const Tie> ties, const Progress& progress);

    GeneratedGuides generated;
    std::vector<PlacedTie> placed; ///< One for each tie.
};

} // namespace coif
