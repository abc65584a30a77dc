#include "core/storage/project/paint_and_sculpt_bytes.h"

#include "core/base/error.h"
#include "core/base/limits.h"

#include <cmath>

namespace coif {

namespace {

/// What a packed Skin holds of a head. A turned head's facing follows its marks.
enum class StoredHead : std::uint8_t { None, AlongZ, Turned };

static_assert(sizeof(vec3) == 12 && sizeof(vec2) == 8 && sizeof(Paint) == 4);

/// Far larger than anything that a brush makes, yet small enough that squares and products fit in a float.
constexpr float largestCoordinate = 1e12f;

constexpr float largestTurn = 1e4f;
constexpr float barycentricSlack = 1e-2f;
constexpr uint32_t mostTurns = limits::grownSegments + 1;

enum class FaceRecord : std::uint8_t { Absent, Whole, Split };

constexpr unsigned edgeBits = 3;
constexpr unsigned firstIsSplitBit = 4;
constexpr unsigned secondIsSplitBit = 8;

float takeFloat(Unpacker& in, float lowest, float highest, const char* name) {
    const auto value = in.take<float>();
    if (!(value >= lowest && value <= highest))
        throw Error(Text::tr("Its %1 must be a number from %2 to %3, not %4.")
                        .arg(name)
                        .arg(lowest)
                        .arg(highest)
                        .arg(value));
    return value;
}

vec3 takeVector(Unpacker& in, float largest = largestCoordinate, const char* name = "position") {
    vec3 vector(0);
    for (int axis = 0; axis < 3; ++axis)
        vector[axis] = takeFloat(in, -largest, largest, name);
    return vector;
}

uint32_t takeCount(Unpacker& in, std::size_t most) {
    const auto count = in.take<uint32_t>();
    if (count > most)
        throw Error(Text::tr("It counts %L1 items where the limit is %L2.").arg(count).arg(qulonglong(most)));
    return count;
}

bool takeFlag(Unpacker& in) {
    const auto flag = in.take<std::uint8_t>();
    if (flag > 1)
        throw Error(Text::tr("A flag is neither 0 nor 1."));
    return flag == 1;
}

void checkTriangle(uint64_t triangle) {
    if (triangle >= uint64_t(limits::meshTriangles))
        throw Error(Text::tr("It refers to triangle %L1, past the limit of %L2 a mesh.")
                        .arg(qulonglong(triangle))
                        .arg(qint64(limits::meshTriangles)));
}

/// Rising indices, each stored as the number of places skipped since the one before.
class IndexGaps {
public:
    void add(Packer& out, uint32_t index) {
        out.add(uint32_t(index - m_next));
        m_next = uint64_t(index) + 1;
    }
    uint64_t take(Unpacker& in) {
        m_next += in.take<uint32_t>();
        return m_next++;
    }

private:
    uint64_t m_next = 0;
};

void packSplits(Packer& out, std::span<const PaintSplit> splits, std::size_t index) {
    const PaintSplit& split = splits[index];
    out.add(std::uint8_t(unsigned(split.edge) | (split.firstIsSplit ? firstIsSplitBit : 0) |
                         (split.second ? secondIsSplitBit : 0)));
    out.add(split.middle);
    if (split.firstIsSplit)
        packSplits(out, splits, index + 1);
    if (split.second)
        packSplits(out, splits, split.second);
}

struct FaceReader {
    Unpacker& in;
    float highest;
    MemoryAllowance& allowance;

    Paint paint() const {
        const auto value = in.take<Paint>();
        checkPaint(value, highest);
        return value;
    }

    void appendSplits(std::vector<PaintSplit>& splits, int depth) const {
        constexpr std::size_t mostSplits = 1 << 28; // PaintSplit::second must hold an index.
        if (depth >= PaintedFace::deepest || splits.size() >= mostSplits)
            throw Error(
                Text::tr("A triangle is split deeper than the limit of %1.").arg(PaintedFace::deepest));
        const unsigned flags = in.take<std::uint8_t>();
        if ((flags & edgeBits) > 2 || flags > (edgeBits | firstIsSplitBit | secondIsSplitBit))
            throw Error(Text::tr("A split names no edge of its triangle."));
        allowance.spend(sizeof(PaintSplit));
        const std::size_t index = splits.size();
        splits.push_back({paint(), flags & edgeBits, (flags & firstIsSplitBit) != 0});
        if (flags & firstIsSplitBit)
            appendSplits(splits, depth + 1);
        if (flags & secondIsSplitBit) {
            splits[index].second = uint32_t(splits.size());
            appendSplits(splits, depth + 1);
        }
    }

    SparseArray<PaintedFace>::Item face() const {
        const auto record = in.take<FaceRecord>();
        if (record == FaceRecord::Absent)
            return nullptr;
        if (record > FaceRecord::Split)
            throw Error(Text::tr("A face is of an unknown kind."));
        PaintedFace result;
        for (vec3& corner : result.corners)
            corner = takeVector(in);
        for (Paint& each : result.paints)
            each = paint();
        if (record == FaceRecord::Split)
            appendSplits(result.splits, 0);
        result.splits.shrink_to_fit();
        return std::make_shared<const PaintedFace>(std::move(result));
    }
};

GuideEdit unpackEdit(Unpacker& in) {
    GuideEdit edit;
    edit.lengthScale = takeFloat(in, GuideEdit::shortest, GuideEdit::longest, "lengthScale");
    edit.frozen = takeFloat(in, 0, 1, "frozen");
    edit.turns.resize(takeCount(in, mostTurns));
    for (vec3& turn : edit.turns)
        turn = takeVector(in, largestTurn, "turn");
    return edit;
}

} // namespace

void MemoryAllowance::spend(std::size_t bytes) {
    if (bytes > m_left)
        throw Error(Text::tr("It unpacks to far more memory than a file of this size can need."));
    m_left -= bytes;
}

void packSkin(Packer& out, const Skin& skin) {
    out.add(skin.topology);
    out.add(skin.shape);
    out.add(std::uint8_t(!skin.bounds.isEmpty()));
    if (!skin.bounds.isEmpty()) {
        out.add(skin.bounds.min);
        out.add(skin.bounds.max);
    }
    const bool isTurned = skin.head && skin.head->facing != 0;
    out.add(isTurned ? StoredHead::Turned : (skin.head ? StoredHead::AlongZ : StoredHead::None));
    if (skin.head) {
        out.add(skin.head->centre);
        out.add(skin.head->radii);
        out.add(skin.head->profile);
    }
    if (isTurned)
        out.add(skin.head->facing);
}

Skin unpackSkin(Unpacker& in) {
    Skin skin{in.take<uint64_t>(), in.take<uint64_t>()};
    if (takeFlag(in)) {
        skin.bounds = {takeVector(in), takeVector(in)};
        if (glm::min(skin.bounds.min, skin.bounds.max) != skin.bounds.min)
            throw Error(Text::tr("Its bounds are inside out."));
    }
    const auto head = in.take<StoredHead>();
    if (head > StoredHead::Turned)
        throw Error(Text::tr("Its head is of an unknown kind."));
    if (head != StoredHead::None) {
        skin.head = HeadMarks{takeVector(in), takeVector(in)};
        for (vec3& mark : skin.head->profile)
            mark = takeVector(in);
        if (glm::abs(skin.head->radii) != skin.head->radii)
            throw Error(Text::tr("Its head has a negative radius."));
        if (head == StoredHead::Turned)
            skin.head->facing = in.take<float>();
        if (!(std::abs(skin.head->facing) <= 360))
            throw Error(Text::tr("Its head is of an unknown kind."));
    }
    return skin;
}

void packPoints(Packer& out, std::span<const SkinPoint> points) {
    out.add(uint32_t(points.size()));
    for (const SkinPoint& point : points) {
        out.add(point.position);
        out.add(point.triangle);
        out.add(point.barycentric);
    }
}

Shared<std::vector<SkinPoint>> unpackPoints(Unpacker& in, MemoryAllowance& allowance) {
    std::vector<SkinPoint> points;
    for (uint32_t left = takeCount(in, limits::strands); left > 0; --left) {
        allowance.spend(sizeof(SkinPoint));
        const SkinPoint point{takeVector(in), in.take<uint32_t>(), in.take<vec2>()};
        if (point.triangle != SkinPoint::noTriangle)
            checkTriangle(point.triangle);
        const vec2 place = point.barycentric;
        if (!(place.x >= -barycentricSlack && place.y >= -barycentricSlack &&
              place.x + place.y <= 1 + barycentricSlack))
            throw Error(Text::tr("A point's barycentrics lie outside its triangle."));
        points.push_back(point);
    }
    return points.empty() ? Shared<std::vector<SkinPoint>>() : Shared(std::move(points));
}

void packTrims(Packer& out, std::span<const StrandTrim> trims) {
    out.add(uint32_t(trims.size()));
    for (const StrandTrim& trim : trims) {
        out.add(trim.strand);
        out.add(trim.factor);
    }
}

Shared<std::vector<StrandTrim>> unpackTrims(Unpacker& in, MemoryAllowance& allowance) {
    std::vector<StrandTrim> trims;
    for (uint32_t left = takeCount(in, 4 * std::size_t(limits::strands)); left > 0; --left) {
        allowance.spend(sizeof(StrandTrim));
        const StrandTrim trim{in.take<uint32_t>(), in.take<std::uint16_t>()};
        if (!trims.empty() && trim.strand <= trims.back().strand)
            throw Error(Text::tr("Its strands are not in rising order."));
        trims.push_back(trim);
    }
    return Shared(std::move(trims));
}

void checkPaint(Paint paint, float highest) {
    constexpr float roundingSlack = 1.01f;
    if (paint.exact().y > 1)
        throw Error(Text::tr("Its paint has an opacity above 1."));
    if (paint.exact().x > roundingSlack * highest)
        throw Error(Text::tr("Its paint is above this map's limit of %1.").arg(highest));
}

void packFaces(Packer& out, const SparseArray<PaintedFace>& faces, const SparseArray<PaintedFace>& base) {
    std::vector<uint32_t> triangles = faces.differences(base);
    std::erase_if(triangles, [&](uint32_t i) {
        return faces.find(i) && base.find(i) && *faces.find(i) == *base.find(i);
    });
    out.add(uint32_t(triangles.size()));
    IndexGaps gaps;
    for (const uint32_t triangle : triangles) {
        gaps.add(out, triangle);
        const PaintedFace* face = faces.find(triangle);
        if (!face) {
            out.add(FaceRecord::Absent);
            continue;
        }
        out.add(face->splits.empty() ? FaceRecord::Whole : FaceRecord::Split);
        out.add(face->corners);
        out.add(face->paints);
        if (!face->splits.empty())
            packSplits(out, face->splits, 0);
    }
}

SparseArray<PaintedFace> unpackFaces(Unpacker& in, const SparseArray<PaintedFace>& base, float highest,
                                     MemoryAllowance& allowance) {
    const FaceReader reader{in, highest, allowance};
    std::vector<SparseArray<PaintedFace>::Change> changes;
    std::size_t faceBytes = 0;
    IndexGaps gaps;
    for (uint32_t left = takeCount(in, limits::meshTriangles); left > 0; --left) {
        const uint64_t triangle = gaps.take(in);
        checkTriangle(triangle);
        allowance.spend(sizeof(PaintedFace));
        changes.push_back({uint32_t(triangle), reader.face()});
        faceBytes += changes.back().item ? changes.back().item->bytes() : 0;
    }
    SparseArray<PaintedFace> faces = base.with(std::move(changes));
    // A few faces at high indices cost little themselves, but much in the array that holds them.
    allowance.spend(faces.bytesBeyond(base) - faceBytes);
    return faces;
}

void packGuides(Packer& out, const SculptLayer& layer) {
    packPoints(out, *layer.anchors);
    const std::vector<uint32_t> anchors = layer.edits.indices();
    out.add(uint32_t(anchors.size()));
    IndexGaps gaps;
    for (const uint32_t anchor : anchors) {
        const GuideEdit& edit = *layer.edits.find(anchor);
        gaps.add(out, anchor);
        out.add(edit.lengthScale);
        out.add(edit.frozen);
        out.add(uint32_t(edit.turns.size()));
        for (const vec3 turn : edit.turns)
            out.add(turn);
    }
    packPoints(out, *layer.addedGuides);
    packPoints(out, *layer.deletedGuides);
}

SculptLayer unpackGuides(Unpacker& in, MemoryAllowance& allowance) {
    SculptLayer layer;
    layer.anchors = unpackPoints(in, allowance);
    std::vector<SparseArray<GuideEdit>::Change> changes;
    IndexGaps gaps;
    for (uint32_t left = takeCount(in, limits::strands); left > 0; --left) {
        const uint64_t anchor = gaps.take(in);
        if (anchor >= layer.anchors->size())
            throw Error(Text::tr("An edit of a guide has no anchor."));
        changes.push_back({uint32_t(anchor), std::make_shared<const GuideEdit>(unpackEdit(in))});
        allowance.spend(changes.back().item->bytes());
    }
    layer.edits = layer.edits.with(std::move(changes));
    layer.addedGuides = unpackPoints(in, allowance);
    layer.deletedGuides = unpackPoints(in, allowance);
    return layer;
}

} // namespace coif
