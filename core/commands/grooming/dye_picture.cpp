#include "core/commands/grooming/dye_picture.h"

#include "core/base/error.h"
#include "core/groom/grown/map_values.h"
#include "core/io/disk/file_set.h"
#include "core/io/pictures/picture_encoding.h"
#include "core/storage/maps/through_uvs.h"

#include <QFileInfo>

#include <limits>

namespace coif {
namespace {

/// The length of the shortest piece of a face's paint that may overlap `piece`, or infinity.
float finestPaintNear(const PaintedFace* face, const std::array<vec3, 3>& corners,
                      const std::array<PaintVertex, 3>& piece) {
    float finest = std::numeric_limits<float>::infinity();
    if (!face)
        return finest;
    const auto [centre, radius] = sphereAround(piece[0].position, piece[1].position, piece[2].position);
    face->forEachPieceNear(corners, centre, radius, [&](const PaintPiece& near) {
        float longest = 0;
        for (std::size_t k = 0; k < 3; ++k) {
            const vec2 edge = near.barycentrics[k] - near.barycentrics[(k + 1) % 3];
            longest = std::max(longest, glm::length(edge.x * (corners[1] - corners[0]) +
                                                    edge.y * (corners[2] - corners[0])));
        }
        finest = std::min(finest, longest);
    });
    return finest;
}

/// Opaque paint, with the values of `alpha` as its opacity.
PaintMap withOpacity(const PaintMap& opaque, const PaintMap& alpha, const Surface& surface,
                     const Progress& progress) {
    const Mesh& mesh = surface.mesh();
    const auto repaintOf = [&](uint32_t triangle) -> std::optional<Repaint> {
        const uvec3 indices = mesh.triangles[triangle];
        const std::array corners{mesh.positions[indices.x], mesh.positions[indices.y],
                                 mesh.positions[indices.z]};
        return Repaint{[&alpha, corners, triangle](const std::array<PaintVertex, 3>& piece) {
                           // The margin keeps rounding from splitting a piece once more than the alpha does.
                           return 1.01f * finestPaintNear(alpha.faces.find(triangle), corners, piece);
                       },
                       [&alpha, triangle](const PaintVertex& vertex) {
                           return Paint::rounded(vertex.paint.exact() *
                                                 alpha.valueAt(triangle, vertex.barycentric));
                       }};
    };
    return repaintAll(surface, opaque, repaintOf, progress);
}

} // namespace

std::array<PaintMap, 3> readDyePicture(const QString& path, const Surface& surface, Call& call) {
    const auto read = [&](Channel channel) {
        return readMapPictures(path, channel, surface.mesh(), call.warnings);
    };
    const auto paintOf = [&](const MapPictures& pictures) {
        return paintFromPictures(pictures, surface, 1, call.warnings, call.progress);
    };
    std::array<PaintMap, 3> dye;
    for (std::size_t i = 0; i < dye.size(); ++i)
        dye[i] = paintOf(read(Channel(i)));

    std::optional<MapPictures> alphaImage;
    try {
        alphaImage = read(Channel::A);
    } catch (const Error&) {
        alphaImage.reset(); // The picture could be read, so it only lacks alpha.
    }
    if (alphaImage) {
        const PaintMap alpha = paintOf(*alphaImage);
        for (PaintMap& channel : dye)
            channel = withOpacity(channel, alpha, surface, call.progress);
    }
    call.warnings.removeDuplicates();
    return dye;
}

void addDyePicture(FileSet& files, const PictureFile& picture, std::span<const PaintMap> dye,
                   const Mesh& mesh, int side, bool isDeep, Call& call) {
    const QString& path = picture.path;
    checkImageCanHold(path, {.channel = Channel::A, .isDeep = isDeep});
    QImage image(side, side, QImage::Format_RGBA64);
    if (image.isNull())
        throw Error(Text::tr("There is not enough memory for a picture of %1 × %1.").arg(side));
    for (int channel = 0; channel < 4; ++channel) {
        const auto valueAt = [&](uint32_t triangle, vec2 barycentric) {
            return dyeAt(dye, triangle, barycentric)[channel];
        };
        const std::vector<float> texels =
            bakeToTexels(mesh, valueAt, side, picture.tile, call.warnings, call.progress);
        for (int y = 0; y < side; ++y) {
            auto* levels = reinterpret_cast<std::uint16_t*>(image.scanLine(side - 1 - y));
            for (int x = 0; x < side; ++x)
                levels[4 * x + channel] =
                    std::uint16_t(qRound(MapImage::white * texels[std::size_t(y) * side + x]));
        }
    }
    call.warnings.removeDuplicates();
    if (!isDeep)
        image.convertTo(QImage::Format_RGBA8888);
    const QByteArray format = QFileInfo(path).suffix().toLower().toLatin1();
    // WebP is lossless only at the highest quality.
    files.add(path,
              encodePicture(image, {.format = format.constData(), .quality = format == "webp" ? 100 : -1}));
}

} // namespace coif
