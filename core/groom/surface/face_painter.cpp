#include "core/groom/surface/face_painter.h"

#include "core/base/parallel.h"
#include "core/groom/surface/surface.h"

namespace coif {

namespace {

using Piece = std::array<PaintVertex, 3>;

Paint between(Paint a, Paint b) {
    return {std::uint16_t((a.tint + b.tint) / 2), std::uint16_t((a.opacity + b.opacity) / 2)};
}

/// Writes a face's new splits while it walks the old ones.
class Rewriter {
public:
    Rewriter(std::span<const PaintSplit> old, const Repaint& repaint) : m_old(old), m_repaint(repaint) {}

    std::vector<PaintSplit> splits;

    /// `piece` has the old paint and `painted` the new. Returns whether the piece is split afterwards.
    bool rewrite(const Piece& piece, const std::array<Paint, 3>& painted, const PaintSplit* old, int depth) {
        const std::optional<float> finest = m_repaint.finest(piece);
        if (!finest)
            return copy(old);
        const uint32_t from =
            old ? old->edge : longestEdge(piece[0].position, piece[1].position, piece[2].position);
        const uint32_t to = (from + 1) % 3;
        if (!old && (depth >= PaintedFace::deepest ||
                     glm::distance(piece[from].position, piece[to].position) <= *finest))
            return false;

        const PaintVertex middle{0.5f * (piece[from].position + piece[to].position),
                                 0.5f * (piece[from].barycentric + piece[to].barycentric),
                                 old ? old->middle : between(piece[from].paint, piece[to].paint)};
        const Paint paint = m_repaint.paint(middle);
        const auto half = [&](uint32_t replaced, const PaintSplit* oldHalf) {
            Piece corners = piece;
            std::array<Paint, 3> paints = painted;
            corners[replaced] = middle;
            paints[replaced] = paint;
            return rewrite(corners, paints, oldHalf, depth + 1);
        };
        const std::size_t index = splits.size();
        splits.push_back({paint, from});
        const bool firstIsSplit = half(to, firstOf(old));
        const auto second = uint32_t(splits.size());
        const bool secondIsSplit = half(from, secondOf(old));
        link(index, firstIsSplit, secondIsSplit ? second : 0);

        const Paint implied = between(painted[from], painted[to]);
        if (!firstIsSplit && !secondIsSplit && std::abs(paint.tint - implied.tint) <= m_repaint.tolerance &&
            std::abs(paint.opacity - implied.opacity) <= m_repaint.tolerance)
            splits.pop_back();
        return splits.size() > index;
    }

private:
    static const PaintSplit* firstOf(const PaintSplit* old) {
        return old && old->firstIsSplit ? old + 1 : nullptr;
    }
    const PaintSplit* secondOf(const PaintSplit* old) const {
        return old && old->second ? &m_old[old->second] : nullptr;
    }

    void link(std::size_t index, bool firstIsSplit, uint32_t second) {
        splits[index].firstIsSplit = firstIsSplit;
        splits[index].second = second;
    }

    bool copy(const PaintSplit* old) {
        if (!old)
            return false;
        const std::size_t index = splits.size();
        splits.push_back(*old);
        const bool firstIsSplit = copy(firstOf(old));
        const auto second = uint32_t(splits.size());
        link(index, firstIsSplit, copy(secondOf(old)) ? second : 0);
        return true;
    }

    std::span<const PaintSplit> m_old;
    const Repaint& m_repaint;
};

} // namespace

SparseArray<PaintedFace>::Item repaintFace(const Surface& surface, const PaintMap& map, uint32_t triangle,
                                           const Repaint& repaint) {
    const PaintedFace blank{.paints = {map.ground, map.ground, map.ground}};
    const PaintedFace& old = map.faces.find(triangle) ? *map.faces.find(triangle) : blank;
    PaintedFace face;
    Piece whole;
    for (int k = 0; k < 3; ++k) {
        whole[k] = {surface.mesh().positions[surface.mesh().triangles[triangle][k]], vec2(k == 1, k == 2),
                    old.paints[k]};
        face.corners[k] = surface.toMeshPoint(whole[k].position);
        face.paints[k] = repaint.paint(whole[k]);
    }
    Rewriter rewriter(old.splits, repaint);
    rewriter.rewrite(whole, face.paints, old.splits.empty() ? nullptr : old.splits.data(), 0);
    if (face.paints == old.paints && rewriter.splits == old.splits)
        return map.faces.item(triangle);
    if (face.paints == blank.paints && rewriter.splits.empty())
        return nullptr;
    face.splits.assign(rewriter.splits.begin(), rewriter.splits.end());
    return std::make_shared<const PaintedFace>(std::move(face));
}

PaintMap repaintAll(const Surface& surface, const PaintMap& map,
                    const std::function<std::optional<Repaint>(uint32_t triangle)>& repaintOf,
                    const Progress& progress) {
    std::vector<SparseArray<PaintedFace>::Change> changes(surface.mesh().triangles.size());
    parallelFor(changes.size(), [&](std::size_t i) {
        progress.throwIfCancelled();
        const auto triangle = uint32_t(i);
        const std::optional<Repaint> repaint = repaintOf(triangle);
        changes[i] = {triangle, repaint ? repaintFace(surface, map, triangle, *repaint) : map.faces.item(i)};
    });
    std::erase_if(changes, [&](const auto& change) { return change.item == map.faces.item(change.index); });
    return {map.faces.with(std::move(changes)), map.ground, map.invertsBelow};
}

} // namespace coif
