#pragma once

#include "core/base/color.h"

#include <QString>

#include <vector>

namespace coif {

enum class TieStyle { Tail, Bun, Braid, Twist, Loc, Cornrow };

/// A strand's record holds the number of its tie in six bits, and the shaders have a row for each tie.
inline constexpr std::size_t mostTies = 32;

/// Gathers a section of a groom's hair. The field table describes the members that have no comment.
struct Tie {
    QString name;
    TieStyle style = TieStyle::Tail;
    QString section;
    bool halfUp = false;
    int divide = 1;
    float size = 1;
    float slack = 0.5f;
    float wisps = 0.25f;
    bool band = true;
    Color bandColor{{0.015f, 0.015f, 0.018f}};

    /// Where the hair is tied, and then the path that it runs along. With none, Coif chooses the place. They
    /// are in a HeadFrame, so that they suit any head.
    std::vector<vec3> points;
    /// Ties that have the same section share it: each root goes to the tie whose claim is nearest. This holds
    /// the points that the tie had before it was first moved, so that dragging it moves no parting. While it
    /// is empty, `points` are the claim.
    std::vector<vec3> claim;

    bool isWoven() const { return style != TieStyle::Tail && style != TieStyle::Bun; }
    bool hasRows() const { return style == TieStyle::Cornrow && divide > 1; }
    bool hasBoxes() const { return style != TieStyle::Cornrow && divide > 1; }
    bool canHaveBand() const {
        return style != TieStyle::Cornrow && !(hasBoxes() && isWoven() && points.empty());
    }
    const std::vector<vec3>& claimed() const { return claim.empty() ? points : claim; }

    bool operator==(const Tie&) const = default;
};

} // namespace coif
