#pragma once

#include "core/io/disk/packed.h"
#include "core/model/scene/paint_and_sculpt.h"

/// The binary records of paint and sculpt data, which docs/project-format.md lays out. Reading checks every
/// value, and throws an Error that names the cause.
namespace coif {

/// The memory that one file's paint and sculpt data may unpack to, so that a small file cannot exhaust the
/// machine's memory.
class MemoryAllowance {
public:
    explicit MemoryAllowance(std::size_t bytes = std::size_t(1) << 30) : m_left(bytes) {}

    /// Raises the allowance by 64 times the compressed size. Real data never compresses that well, so a
    /// project of any size opens.
    void raiseForPackedBytes(std::size_t packedBytes) { m_left += 64 * packedBytes; }
    void spend(std::size_t bytes);

private:
    std::size_t m_left;
};

void packSkin(Packer& out, const Skin& skin);
Skin unpackSkin(Unpacker& in);

void packPoints(Packer& out, std::span<const SkinPoint> points);
Shared<std::vector<SkinPoint>> unpackPoints(Unpacker& in, MemoryAllowance& allowance);

/// Packs only the faces that differ from those of `base`. When unpacked, the other faces share memory with
/// `base`.
void packFaces(Packer& out, const SparseArray<PaintedFace>& faces, const SparseArray<PaintedFace>& base);
SparseArray<PaintedFace> unpackFaces(Unpacker& in, const SparseArray<PaintedFace>& base, float highest,
                                     MemoryAllowance& allowance);
void checkPaint(Paint paint, float highest);

void packTrims(Packer& out, std::span<const StrandTrim> trims);
Shared<std::vector<StrandTrim>> unpackTrims(Unpacker& in, MemoryAllowance& allowance);

/// A layer's anchors, edits, and added and deleted guides.
void packGuides(Packer& out, const SculptLayer& layer);
SculptLayer unpackGuides(Unpacker& in, MemoryAllowance& allowance);

} // namespace coif
