#include "core/model/paint/paint_map.h"

namespace coif {

namespace {

template <class Filter>
void visitPieces(const PaintedFace& face, const PaintPiece& piece, const PaintSplit* split,
                 const Filter& isWanted, const std::function<void(const PaintPiece&)>& visit) {
    if (!isWanted(piece))
        return;
    if (!split) {
        visit(piece);
        return;
    }
    const auto half = [&](uint32_t replaced) {
        PaintPiece result = piece;
        result.barycentrics[replaced] =
            0.5f * (piece.barycentrics[split->edge] + piece.barycentrics[(split->edge + 1) % 3]);
        result.paints[replaced] = split->middle;
        return result;
    };
    visitPieces(face, half((split->edge + 1) % 3), split->firstIsSplit ? split + 1 : nullptr, isWanted,
                visit);
    visitPieces(face, half(split->edge), split->second ? &face.splits[split->second] : nullptr, isWanted,
                visit);
}

Paint invertedPaint(Paint paint) {
    return {std::uint16_t(std::max(paint.opacity - paint.tint, 0)), paint.opacity};
}

} // namespace

vec2 PaintedFace::at(vec2 barycentric) const {
    std::array weights{1 - barycentric.x - barycentric.y, barycentric.x, barycentric.y};
    std::array<Paint, 3> around = paints;
    for (const PaintSplit* split = splits.empty() ? nullptr : splits.data(); split;) {
        const uint32_t from = split->edge;
        const uint32_t to = (from + 1) % 3;
        const bool inFirst = weights[from] >= weights[to];
        const uint32_t replaced = inFirst ? to : from;
        weights[inFirst ? from : to] -= weights[replaced];
        weights[replaced] *= 2;
        around[replaced] = split->middle;
        if (inFirst)
            split = split->firstIsSplit ? split + 1 : nullptr;
        else
            split = split->second ? &splits[split->second] : nullptr;
    }
    // Written with differences, so that uniform paint interpolates with no rounding error.
    const vec2 first = around[0].exact();
    return glm::max(
        first + weights[1] * (around[1].exact() - first) + weights[2] * (around[2].exact() - first), 0.0f);
}

void PaintedFace::forEachPiece(const std::function<void(const PaintPiece&)>& visit) const {
    visitPieces(
        *this, {{vec2(0, 0), vec2(1, 0), vec2(0, 1)}, paints}, splits.empty() ? nullptr : splits.data(),
        [](const PaintPiece&) { return true; }, visit);
}

void PaintedFace::forEachPieceNear(const std::array<vec3, 3>& positions, vec3 centre, float radius,
                                   const std::function<void(const PaintPiece&)>& visit) const {
    const auto isNear = [&](const PaintPiece& piece) {
        Bounds bounds;
        for (const vec2 at : piece.barycentrics)
            bounds.add(positions[0] + at.x * (positions[1] - positions[0]) +
                       at.y * (positions[2] - positions[0]));
        return glm::distance(centre, glm::clamp(centre, bounds.min, bounds.max)) <= radius;
    };
    visitPieces(*this, {{vec2(0, 0), vec2(1, 0), vec2(0, 1)}, paints},
                splits.empty() ? nullptr : splits.data(), isNear, visit);
}

float PaintMap::highestOn(uint32_t triangle) const {
    const auto valueOf = [](Paint paint) { return float(paint.tint) / std::max(float(paint.opacity), 1.0f); };
    const PaintedFace* face = faces.find(triangle);
    if (!face)
        return valueOf(ground);
    float highest = 0;
    for (const Paint paint : face->paints)
        highest = std::max(highest, valueOf(paint));
    for (const PaintSplit& split : face->splits)
        highest = std::max(highest, valueOf(split.middle));
    return highest;
}

PaintMap PaintMap::inverted() const {
    std::vector<SparseArray<PaintedFace>::Change> changes;
    for (const uint32_t index : faces.indices()) {
        PaintedFace face = *faces.find(index);
        for (Paint& paint : face.paints)
            paint = invertedPaint(paint);
        for (PaintSplit& split : face.splits)
            split.middle = invertedPaint(split.middle);
        changes.push_back({index, std::make_shared<const PaintedFace>(std::move(face))});
    }
    return {faces.with(std::move(changes)), invertedPaint(ground), !invertsBelow};
}

} // namespace coif
