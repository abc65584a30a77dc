#include "core/storage/maps/through_uvs.h"
#include "core/storage/maps/uv_layout.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace coif {

namespace {

/// A min-max pyramid of the image, to tell quickly whether an area is flat.
class Extremes {
public:
    explicit Extremes(const MapImage& image) : m_image(image) {
        for (int shift = 1; blocksAt(shift - 1) != ivec2(1); ++shift) {
            const ivec2 blocks = blocksAt(shift);
            std::vector<Span> spans;
            spans.reserve(std::size_t(blocks.x) * blocks.y);
            for (int y = 0; y < blocks.y; ++y)
                for (int x = 0; x < blocks.x; ++x)
                    spans.push_back(over(shift - 1, 2 * ivec2(x, y),
                                         glm::min(2 * ivec2(x, y) + 1, blocksAt(shift - 1) - 1)));
            m_spans.push_back(std::move(spans));
        }
    }

    /// Whether these texels, and perhaps some around them, are all alike.
    bool isFlat(ivec2 first, ivec2 last) const {
        const int extent = std::max(last.x - first.x, last.y - first.y);
        const int shift = std::max(int(std::bit_width(unsigned(extent))) - 2, 0);
        const Span span = over(shift, first >> shift, last >> shift);
        return span.lowest == span.highest;
    }

private:
    struct Span {
        std::uint16_t lowest = 65535;
        std::uint16_t highest = 0;
    };

    ivec2 blocksAt(int shift) const { return ((m_image.size - 1) >> shift) + 1; }

    Span over(int shift, ivec2 first, ivec2 last) const {
        Span all;
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                const Span one = shift == 0 ? Span{m_image.at(x, y), m_image.at(x, y)}
                                            : m_spans[shift - 1][std::size_t(y) * blocksAt(shift).x + x];
                all = {std::min(all.lowest, one.lowest), std::max(all.highest, one.highest)};
            }
        }
        return all;
    }

    const MapImage& m_image;
    std::vector<std::vector<Span>> m_spans; ///< For blocks 2, 4, 8... texels wide.
};

/// The mesh's UVs under its parts' texture transforms.
struct PictureUvs {
    const Mesh& mesh;
    std::span<const mat3> transforms;

    UvTriangle of(uint32_t triangle) const {
        const MeshPart* part = transforms.empty() ? nullptr : mesh.partOf(triangle);
        return {mesh, triangle, part ? transforms[std::size_t(part - mesh.parts.data())] : mat3(1)};
    }
};

class ImageSource : public MapSource {
public:
    /// With a `tile` the image covers only that one, and otherwise it repeats.
    ImageSource(const MapImage& image, PictureUvs uvs, std::optional<UdimTile> tile)
        : m_image(image), m_uvs(uvs), m_tile(tile), m_extremes(image) {}

    float level(uint32_t triangle, const PaintVertex& place) const override {
        const UvTriangle uvs = m_uvs.of(triangle);
        const vec2 texel = texelAt(uvs, place.barycentric);
        const ivec2 first(glm::floor(texel));
        const vec2 part = texel - vec2(first);
        const auto at = [&](int x, int y) {
            return float(
                m_image.at(wrapped(first.x + x, m_image.size.x), wrapped(first.y + y, m_image.size.y)));
        };
        return glm::mix(glm::mix(at(0, 0), at(1, 0), part.x), glm::mix(at(0, 1), at(1, 1), part.x), part.y) /
               MapImage::white;
    }

    float coarseness(uint32_t triangle, const Piece& piece) const override {
        const UvTriangle uvs = m_uvs.of(triangle);
        const vec2 a = texelAt(uvs, piece[0].barycentric);
        const vec2 b = texelAt(uvs, piece[1].barycentric);
        const vec2 c = texelAt(uvs, piece[2].barycentric);
        ivec2 first(glm::floor(glm::min(a, glm::min(b, c))));
        ivec2 last(glm::ceil(glm::max(a, glm::max(b, c))));
        for (int axis = 0; axis < 2; ++axis) {
            const int size = m_image.size[axis];
            const int start = wrapped(first[axis], size);
            const int end = start + last[axis] - first[axis];
            first[axis] = end < size ? start : 0;
            last[axis] = std::min(end, size - 1);
        }
        if (m_extremes.isFlat(first, last) || isEvenSlope(first, last))
            return 0;
        // Bilinear interpolation is not linear across a texel, and in a small picture the texels are large
        // enough for that to show, so subdivide more finely than the texels.
        constexpr float fewestSteps = 256;
        const vec2 stepsPerTexel = glm::max(fewestSteps / vec2(m_image.size), 1.0f);
        return std::max({glm::length((a - b) * stepsPerTexel), glm::length((b - c) * stepsPerTexel),
                         glm::length((c - a) * stepsPerTexel)});
    }

    float noise() const override { return m_image.isDeep ? 0.5f / 1024 : 0.5f / 255; }
    std::size_t mostPieces() const override { return 24'000'000; }

private:
    /// Whether the texels form a linear gradient, which lets subdivision stop early in a smooth picture.
    /// False at the picture's border, where the gradient levels off.
    bool isEvenSlope(ivec2 first, ivec2 last) const {
        constexpr int widest = 32;
        const ivec2 extent = last - first;
        if (std::min({first.x, first.y, extent.x, extent.y}) == 0 || std::max(extent.x, extent.y) > widest ||
            last.x == m_image.size.x - 1 || last.y == m_image.size.y - 1)
            return false;
        const vec4 corners(m_image.at(first.x, first.y), m_image.at(last.x, first.y),
                           m_image.at(first.x, last.y), m_image.at(last.x, last.y));
        const vec2 slope =
            vec2(glm::dot(corners, {-1, 1, -1, 1}), glm::dot(corners, {-1, -1, 1, 1})) / vec2(2 * extent);
        const float start = glm::dot(corners, vec4(0.25f)) - 0.5f * glm::dot(slope, vec2(extent));
        const float tolerance = 2 * noise() * MapImage::white;
        for (int y = 0; y <= extent.y; ++y)
            for (int x = 0; x <= extent.x; ++x)
                if (std::abs(float(m_image.at(first.x + x, first.y + y)) - start -
                             glm::dot(slope, vec2(x, y))) > tolerance)
                    return false;
        return true;
    }

    /// Texel coordinates, with texel centres at whole numbers. They are clamped for a triangle within one
    /// tile, so that filtering does not wrap to the opposite edge.
    vec2 texelAt(const UvTriangle& uvs, vec2 barycentric) const {
        const vec2 size(m_image.size);
        const vec2 texel = uvs.at(barycentric) * size - 0.5f;
        if (m_tile)
            return glm::clamp(texel + (uvs.moved - vec2(squareOf(*m_tile))) * size, vec2(0), size - 1.0f);
        return glm::mix(glm::clamp(texel, vec2(0), size - 1.0f), texel,
                        glm::greaterThan(uvs.high, vec2(1.001f)));
    }

    const MapImage& m_image;
    PictureUvs m_uvs;
    std::optional<UdimTile> m_tile;
    Extremes m_extremes;
};

class TileSource : public MapSource {
public:
    /// There must be at least one image.
    TileSource(const std::map<UdimTile, MapImage>& images, PictureUvs uvs) : m_uvs(uvs) {
        for (const auto& [tile, image] : images) {
            const ImageSource& source = m_tiles.try_emplace(tile, image, uvs, tile).first->second;
            m_noise = std::max(m_noise, source.noise());
            m_longestSide = std::max({m_longestSide, image.size.x, image.size.y});
        }
    }

    float level(uint32_t triangle, const PaintVertex& place) const override {
        const ImageSource* source = sourceAt(m_uvs.of(triangle), place);
        return source ? source->level(triangle, place) : 0;
    }

    float coarseness(uint32_t triangle, const Piece& piece) const override {
        const UvTriangle uvs = m_uvs.of(triangle);
        const ImageSource* source = sourceAt(uvs, piece[0]);
        if (source == sourceAt(uvs, piece[1]) && source == sourceAt(uvs, piece[2]))
            return source ? source->coarseness(triangle, piece) : 0;
        // The piece crosses from one picture to another, so there may be a step in it.
        const vec2 a = uvs.at(piece[0].barycentric), b = uvs.at(piece[1].barycentric),
                   c = uvs.at(piece[2].barycentric);
        return float(m_longestSide) *
               std::max({glm::distance(a, b), glm::distance(b, c), glm::distance(c, a)});
    }

    float noise() const override { return m_noise; }
    std::size_t mostPieces() const override { return m_tiles.begin()->second.mostPieces(); }

private:
    /// Null if the tile has no picture.
    const ImageSource* sourceAt(const UvTriangle& uvs, const PaintVertex& place) const {
        const std::optional<UdimTile> tile =
            udimTileAt(uvs.squares().at(uvs.at(place.barycentric) + uvs.moved));
        const auto found = tile ? m_tiles.find(*tile) : m_tiles.end();
        return found == m_tiles.end() ? nullptr : &found->second;
    }

    PictureUvs m_uvs;
    std::map<UdimTile, ImageSource> m_tiles;
    float m_noise = 0;
    int m_longestSide = 1;
};

} // namespace

PaintMap paintFromPictures(const MapPictures& pictures, const Surface& surface, float range,
                           QStringList& warnings, const Progress& progress) {
    checkUvs(surface.mesh(), warnings);
    const PictureUvs uvs{surface.mesh(), pictures.transforms};
    if (const auto* image = std::get_if<MapImage>(&pictures.images))
        return resample(ImageSource(*image, uvs, std::nullopt), surface, range, warnings, progress);
    return resample(TileSource(std::get<1>(pictures.images), uvs), surface, range, warnings, progress);
}

} // namespace coif
