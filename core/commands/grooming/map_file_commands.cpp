#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/spelling.h"
#include "core/commands/grooming/dye_picture.h"
#include "core/commands/grooming/edited_groom.h"
#include "core/commands/lookup.h"
#include "core/commands/project_inputs.h"
#include "core/commands/reports.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/grown/map_values.h"
#include "core/storage/maps/colored_mesh_file.h"
#include "core/storage/maps/from_colors.h"
#include "core/storage/maps/picture_files.h"
#include "core/storage/maps/to_colors.h"

#include <QFileInfo>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace coif {

namespace {

const QStringList channelNames{"r", "g", "b", "a"};

QString extensionOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

MapEncoding encodingOf(const JsonValue& arguments, const MapId& map, bool isImage) {
    if (map.isDye() && (!isImage || arguments.find("channel") || arguments["range"].toFloat() != 1))
        throw Error(
            Text::tr("Dye is read and written as a colour picture, with no \"channel\" or \"range\"."));
    MapEncoding encoding{.range = arguments["range"].toFloat({0, map.highest()})};
    if (const auto channel = arguments.find("channel"))
        encoding.channel = Channel(channel->toChoice(channelNames));
    if (const auto bits = arguments.find("bits")) {
        encoding.isDeep = bits->toInt() == 16;
        if (!encoding.isDeep && bits->toInt() != 8)
            bits->refuse(Text::tr("8 or 16"));
    }
    return encoding;
}

/// The mesh that a groom grew on.
const MeshSource& hostMesh(const Document& document, const Entity& entity, const Groom& groom) {
    return (groom.fields.target.isEmpty() ? entity : entityNamed(document, groom.fields.target)).mesh->source;
}

/// If `path` is the mesh file that the groom grows on, it is read with the same options.
Mesh readColoredMesh(const QString& path, const MeshSource& host, const Progress& progress) {
    const auto* own = std::get_if<MeshFile>(&host);
    Mesh mesh = importMesh(own && own->path == path ? *own : MeshFile{.path = path}, progress).mesh;
    if (mesh.colors.empty())
        throw Error(Text::tr("%1 has no vertex colours.").arg(path));
    return mesh;
}

Json importMap(Draft& draft, Call& call) {
    const QString path = call.folder.resolve(call.arguments["path"].toText());
    const bool isImage = readableImageExtensions().contains(extensionOf(path));
    if (!isImage && !meshExtensions().contains(extensionOf(path)))
        throw Error(Text::tr("Cannot read %1: it is neither a mesh nor a picture (%2).")
                        .arg(path, readableImageExtensions().join(", ")));

    const BrushedGroom brushed(draft, call);
    const MapId id = mapOf(call.arguments, brushed.groom);
    const MapEncoding encoding = encodingOf(call.arguments, id, isImage);
    PaintMap& map = brushed.channelsToPaint(id).front();
    const Surface& surface = *brushed.grown.geometry->surface;
    if (id.isDye()) {
        brushed.groom.paintAndSculpt.dye = readDyePicture(path, surface, call);
    } else if (isImage) {
        map = paintFromPictures(
            readMapPictures(path, Channel(encoding.channelToRead()), surface.mesh(), call.warnings), surface,
            encoding.range, call.warnings, call.progress);
    } else {
        const float uncovered = id == MapKind::Density ? 0 : valueBelowPaint(brushed.grown, id, 0, vec2(0));
        map = paintFromColors(
            readColoredMesh(path, hostMesh(draft.document, brushed.entity, brushed.groom), call.progress),
            encoding, uncovered, surface, call.warnings, call.progress);
    }
    draft.label = Text::tr("Import %1").arg(QFileInfo(path).fileName());
    return namesReply(brushed.entity, brushed.groom);
}

/// The export of one map of one groom to a file.
struct MapExport {
    Call& call;
    const InputFiles& inputs;
    GrownGroom grown;
    MapId id;
    MapEncoding encoding;

    auto valueAt() const {
        return [this](uint32_t triangle, vec2 barycentric) {
            return mapValue(grown, id, triangle, barycentric);
        };
    }

    void warnOfClipping(std::span<const float> values) const {
        if (const float highest = std::ranges::max(values); highest > encoding.range + 2 / Paint::one)
            call.warnings.append(Text::tr("The map reaches %1, and all above %2 was written as white. Raise "
                                          "\"range\" to keep it.")
                                     .arg(highest, 0, 'g', 4)
                                     .arg(encoding.range));
    }

    Json toImage(const QString& path) const {
        const int side = call.arguments["size"].toInt();
        const Mesh& mesh = grown.geometry->surface->mesh();
        const std::vector<PictureFile> pictures = picturesToWrite(path, mesh, call.warnings);
        FileSet files(inputs);
        std::vector<float> highest;
        for (const auto& [file, tile] : pictures) {
            if (id.isDye()) {
                addDyePicture(files, {file, tile}, grown.geometry->paintAndSculpt.dye, mesh, side,
                              encoding.isDeep, call);
                continue;
            }
            const std::vector<float> texels =
                bakeToTexels(mesh, valueAt(), side, tile, call.warnings, call.progress);
            highest.push_back(std::ranges::max(texels));
            addMapImage(files, file, texels, side, encoding);
        }
        if (!id.isDye())
            warnOfClipping(highest);
        files.commit();
        return {{"path", toJson(pictures[0].tile ? udimPattern(path) : path)},
                {"size", side},
                {"bytes", files.bytes()},
                {"files", toJson(files.paths())}};
    }

    Json toMesh(const QString& path, const Mesh& source) const {
        // Paint refers to the surface's triangles, which wind the other way on a mirrored entity.
        Mesh own = source;
        own.triangles = grown.geometry->surface->mesh().triangles;
        const bool isMirrored = own.triangles != source.triangles;

        constexpr float visibleLoss = 0.05f;
        const PaintMap& map = grown.geometry->paintAndSculpt.channels(id).front();
        ValuedMesh valued = valuesAtVertices(std::move(own), valueAt());
        if (call.arguments["subdivide"].toBool())
            subdivide(valued, map, valueAt(), call.progress);
        else if (detailLost(valued, map, valueAt()) > visibleLoss * encoding.range)
            call.warnings.append(Text::tr("The paint has detail between the mesh's vertices, which this file "
                                          "lacks. Set \"subdivide\", or export a picture, to keep it."));
        warnOfClipping(valued.values);

        Mesh& mesh = valued.mesh;
        mesh.colors.resize(valued.values.size(), vec4(0, 0, 0, 1));
        for (std::size_t i = 0; i < mesh.colors.size(); ++i)
            mesh.colors[i] = encoding.color(valued.values[i], mesh.colors[i]);
        if (isMirrored)
            for (uvec3& triangle : mesh.triangles)
                std::swap(triangle.y, triangle.z);
        writeColoredMesh(path, inputs, mesh, encoding.isDeep);
        return {{"vertices", mesh.positions.size()},
                {"triangles", mesh.triangles.size()},
                {"bytes", QFileInfo(path).size()},
                {"files", toJson(QStringList{path})}};
    }
};

QString writableExtensions() {
    return '.' + (writableImageExtensions() + coloredMeshExtensions()).join(", .");
}

Json exportMap(Call& call) {
    const Document document = call.session.document();
    const Entity& entity = entityNamed(document, call.arguments["entity"].toText());
    const Groom& groom = groomNamed(entity, call.arguments.textOrEmpty("groom"));
    const MapId id = mapOf(call.arguments, groom);
    const QString path = call.folder.resolve(call.arguments["path"].toText());
    const bool isImage = writableImageExtensions().contains(extensionOf(path));
    const MapEncoding encoding = encodingOf(call.arguments, id, isImage);
    if (isImage)
        checkImageCanHold(path, encoding);
    else if (!coloredMeshExtensions().contains(extensionOf(path)))
        throw Error(
            Text::tr("Cannot write %1: its extension must be one of %2.").arg(path, writableExtensions()));

    const InputFiles inputs = projectInputs(call.session, call.progress);
    inputs.refuseToReplace(path);

    Grower& grower = call.session.grower();
    const MapExport job{call, inputs, grower.groom(document, entity, groom, call.progress), id, encoding};
    requireMeshToPaint(job.grown, groom);
    Json reply{{"path", toJson(path)}, {"size", nullptr}, {"vertices", nullptr}, {"triangles", nullptr}};
    reply.update(isImage
                     ? job.toImage(path)
                     : job.toMesh(path, grower.mesh(hostMesh(document, entity, groom), call.progress)->mesh));
    return reply;
}

Argument pathArgument(const QString& help) {
    return {.name = "path", .type = ArgumentType::Path, .help = help, .presence = Presence::Required};
}

Argument channelArgument(const QString& help) {
    return {.name = "channel", .type = ArgumentType::Choice, .help = help, .options = channelNames};
}

} // namespace

std::vector<Command> mapFileCommands() {
    const Argument range{.name = "range",
                         .type = ArgumentType::Float,
                         .help = Text::tr("The value that white stands for, up to the map's highest."),
                         .range = {0.01, std::ranges::max(mapTable(), {}, &MapInfo::highest).highest},
                         .fallback = 1.0f};
    return {
        {.name = "map_import",
         .help = Text::tr("Replaces a map with a picture laid over the UVs, or with a mesh's vertex colours. "
                          "The masks no longer show through an imported density."),
         .arguments =
             {entityArgument(), groomArgument(), mapArgument(),
              pathArgument(Text::tr(
                  "A picture, UDIM tiles as name.<UDIM>.png, or any mesh file with vertex colours.")),
              channelArgument(Text::tr("Left out: red, which in a grey picture is its value.")), range},
         .replies = QStringList{"entity", "groom"} + groomCountKeys(),
         .body = importMap},
        {.name = "map_export",
         .help = Text::tr(
             "Writes the values that are in force, as a picture through the UVs or as vertex "
             "colours. A picture has a size, and a mesh vertices and triangles; the others are null."),
         .arguments =
             {entityArgument(),
              groomArgument(),
              mapArgument(),
              pathArgument(Text::tr(
                  "Its extension picks the format: a picture such as .png or .tif, "
                  "or .ply, .glb or .gltf. UVs in several UDIM tiles get a picture each, as name.1001.png.")),
              channelArgument(Text::tr("Left out: red, green and blue alike.")),
              range,
              {.name = "size",
               .type = ArgumentType::Int,
               .help = Text::tr("A picture's width and height."),
               .range = {1, limits::pictureSide},
               .unit = Unit::Pixels,
               .fallback = 1024},
              {.name = "bits",
               .type = ArgumentType::Int,
               .help = Text::tr("8 or 16 a channel. glTF always holds floats."),
               .range = {8, 16},
               .fallback = 8},
              {.name = "subdivide",
               .type = ArgumentType::Bool,
               .help = Text::tr("Splits a mesh's triangles where the paint is finer than they are."),
               .fallback = false}},
         .replies = {"path", "size", "vertices", "triangles", "bytes", "files"},
         .body = exportMap},
    };
}

} // namespace coif
