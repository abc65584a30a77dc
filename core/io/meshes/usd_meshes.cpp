#include "core/io/meshes/usd_meshes.h"

#include "core/io/meshes/usd/mesh_module.h"
#include "core/io/strands/usd_files.h"

#include <QFile>
#include <QFileInfo>

namespace coif {
namespace {

using formats::usd::Failure;
using formats::usd::MeshModule;

/// Calls `use` with the module, and a path that OpenUSD takes.
template <class Use>
auto withStage(const QString& path, std::optional<ScratchFolder>& scratch, const Use& use) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(file.errorString() + u'.');
    const Progress unwatched;
    formats::Input input(file, unwatched);
    const QString readable = formats::readableUsdPath(input, scratch);
    try {
        return use(
            *reinterpret_cast<formats::usd::MeshEntry>(formats::usdEntry(formats::usd::meshEntryName))(),
            readable.toStdString());
    } catch (const Failure& failure) {
        throw formats::refusal(failure);
    }
}

} // namespace

bool isUsdFile(const QString& path) {
    return QStringList{"usd", "usda", "usdc", "usdz"}.contains(QFileInfo(path).suffix().toLower());
}

formats::PolygonScene readUsdPolygons(const QString& path, bool asCache) {
    const auto scratch = std::make_shared<std::optional<ScratchFolder>>();
    formats::PolygonScene scene =
        withStage(path, *scratch, [&](const MeshModule& module, const std::string& readable) {
            return module.read(readable, asCache);
        });
    for (formats::PolygonObject& object : scene.objects) {
        if (!object.pointsAt)
            continue;
        // A corrected copy of the file must last as long as its frames are read.
        object.pointsAt = [read = std::move(object.pointsAt), scratch](std::size_t frame) {
            try {
                return read(frame);
            } catch (const Failure& failure) {
                throw formats::refusal(failure);
            }
        };
    }
    return scene;
}

bool usdHoldsOnlyMeshes(const QString& path) {
    std::optional<ScratchFolder> scratch;
    return withStage(path, scratch, [](const MeshModule& module, const std::string& readable) {
        return module.holdsOnlyMeshes(readable);
    });
}

} // namespace coif
