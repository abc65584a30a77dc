#pragma once

#include "core/commands/session.h"
#include "core/fields/field.h"
#include "render/camera.h"
#include "render/frame_types.h"

#include <QSize>

/// The commands that the editor runs, typed. Only here does it spell their names, arguments and replies.
namespace coif {

struct Reply {
    std::shared_ptr<const Json> json;

    QStringList warnings() const;
    /// Each is empty where the command has none.
    QString entity() const;
    QString groom() const;
    QString path() const;
};

struct Request {
    QString command;
    std::shared_ptr<const Json> arguments;

    Reply run(Session& session, const Progress& progress, RunOptions options = {}) const;
};

struct GroomName {
    QString entity;
    QString groom;
};

struct NewEntity {
    QString name; ///< Empty picks a free one.
    std::optional<MeshSource> mesh;
    float scale = 1;
    vec3 position{0};
};

struct StrandFile {
    QString path;
    float scale = 1;
    UpAxis upAxis = UpAxis::Y;
};

enum class ExportPose { Rest, Current };

struct PictureSettings {
    Camera camera;
    QSize size;
    Raster raster = Raster::Auto;
};

struct BenchmarkReply {
    explicit BenchmarkReply(const Reply& reply);

    QString device;
    QString backend;
    double medianMs = 0;
    double p95Ms = 0;
    double maxMs = 0;
    double stageMs = 0;
    double hairMs = 0;
    PassTimes passMs{};
    qint64 strandsDrawn = 0;
    double hairCoverage = 0;
};

namespace requests {

Request undo();
Request redo();

Request createEntity(const NewEntity& entity);
Request deleteEntity(const QString& entity);
Request renameEntity(const QString& entity, const QString& name);
/// An empty parent makes it a root.
Request setParent(const QString& entity, const QString& parent);
Request setTransform(const QString& entity, const Transform& transform);
Request setMeshFile(const QString& entity, const MeshFile& file);
Request setMeshColor(const QString& entity, const std::optional<Color>& color);
Request setMeshVisible(const QString& entity, bool visible);
Request setMeshCastsShadows(const QString& entity, bool castsShadows);

/// With no preset, the groom has the default fields.
Request createGroom(const QString& entity, const QString& preset);
Request importGroom(const GroomName& groom, const StrandFile& file);
Request deleteGroom(const GroomName& groom);
Request renameGroom(const GroomName& groom, const QString& name);
/// With a file, the groom takes the preset's look and motion and keeps that file's strands.
Request applyPreset(const GroomName& groom, const QString& preset, const std::optional<StrandFile>& file);
/// An unset value resets the field.
Request setGroomField(const GroomName& groom, const FieldInfo& field, const FieldValue& value);
Request setGroomSource(const GroomName& groom, const QString& path);
Request setGroomVisible(const GroomName& groom, bool visible);
Request savePreset(const GroomName& groom, const QString& name, bool overwrite);
/// With no groom's name, all of the entity's.
Request exportStrands(const GroomName& groom, const QString& path, ExportPose pose);

/// Sets the fields in which `to` differs from `from`.
Request changeEnvironment(const Environment& from, const Environment& to);

Request capture(const PictureSettings& picture, int samples, const QString& path);
Request benchmark(const PictureSettings& picture, int frames);

/// Every field as commands spell it.
QByteArray spell(const GroomFields& fields);

} // namespace requests
} // namespace coif
