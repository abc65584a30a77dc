#include "core/io/meshes/rig_description.h"

#include "core/base/error.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace coif {
namespace {

RigDescription::Level levelFrom(const JsonValue& object) {
    const int count = object["vertexCount"].toInt({1, std::numeric_limits<int>::max()});
    RigDescription::Level level{object["mesh"].toText(), uint32_t(count)};
    const std::vector<JsonValue> checks = object["checks"].items();
    if (checks.size() != RigDescription::checkCount)
        object["checks"].refuse(Text::tr("a list of %1 checks").arg(RigDescription::checkCount));
    for (const JsonValue& check : checks)
        level.checks.push_back(
            {uint32_t(check["vertex"].toInt({0, double(count - 1)})), check["position"].toVector()});
    return level;
}

RigDescription descriptionFrom(const JsonValue& file) {
    RigDescription description{.levels = {levelFrom(file)}};
    for (const JsonValue& level : file["coarserLevels"].items())
        description.levels.push_back(levelFrom(level));
    for (const JsonValue& chain : file["chains"].items()) {
        ++description.chains;
        description.joints << chain["rides"]["name"].toText();
        for (const JsonValue& joint : chain["joints"].items())
            description.joints << joint["name"].toText();
    }
    description.joints.removeDuplicates();
    return description;
}

QString sharedPath(const QString& meshPath) {
    return QFileInfo(meshPath).dir().filePath("hair.json");
}

QString ownPath(const QString& meshPath) {
    const QFileInfo mesh(meshPath);
    return mesh.dir().filePath(mesh.completeBaseName() + ".hair.json");
}

bool describes(const QString& path, const QString& meshPath) {
    try {
        return QFileInfo(path).isFile() && readRigDescription(path).levelOf(meshPath);
    } catch (const Error&) {
        return false;
    }
}

} // namespace

const RigDescription::Level* RigDescription::levelOf(const QString& meshPath) const {
    const auto found =
        std::ranges::find_if(levels, [name = QFileInfo(meshPath).fileName()](const Level& level) {
            return level.mesh.compare(name, Qt::CaseInsensitive) == 0;
        });
    return found == levels.end() ? nullptr : &*found;
}

const FileFormat& rigDescriptionFormat() {
    static const FileFormat format{"coif-hair-rig"};
    return format;
}

RigDescription parseRigDescription(QByteArrayView utf8) {
    RigDescription description;
    rigDescriptionFormat().open(parseJson(utf8),
                                [&](const JsonValue& file) { description = descriptionFrom(file); });
    return description;
}

RigDescription readRigDescription(const QString& path) {
    RigDescription description;
    rigDescriptionFormat().read(path, [&](const JsonValue& file) { description = descriptionFrom(file); });
    return description;
}

QString rigDescriptionPath(const QString& meshPath) {
    const QString shared = sharedPath(meshPath);
    const bool isFree = !QFileInfo::exists(shared) || describes(shared, meshPath);
    return isFree && !QFileInfo::exists(ownPath(meshPath)) ? shared : ownPath(meshPath);
}

QString findRigDescription(const QString& meshPath) {
    static const QRegularExpression level(R"(_LOD\d(?=\.\w+$))");
    for (const QString& path :
         {ownPath(meshPath), ownPath(QString(meshPath).remove(level)), sharedPath(meshPath)}) {
        if (describes(path, meshPath))
            return path;
    }
    return {};
}

} // namespace coif
