#pragma once

#include "core/brushes/brush.h"
#include "core/commands/grooming/preset_rules.h"
#include "core/commands/session.h"
#include "core/groom/roots/strand_fit.h"
#include "core/model/fields/field.h"
#include "core/model/fields/map_id.h"
#include "render/common/camera.h"
#include "render/common/frame_types.h"

#include <QSize>

/// Typed wrappers for the commands that the editor runs. The names of commands, arguments and reply keys
/// appear only in the requests.
namespace coif {

struct Reply {
    std::shared_ptr<const Json> json;

    QStringList warnings() const;
    /// Each accessor returns an empty value if the reply lacks that key.
    QString entity() const;
    QString groom() const;
    QString layer() const;
    QString path() const;
    QStringList files() const;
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
    bool isGuides = false;      ///< The strands are guides, from which a full groom grows.
    bool isPlacedByHand = true; ///< If not, the groom finds the scale and the axis itself.
};

struct MapName {
    GroomName groom;
    MapId id;
};

struct MapFile {
    QString path;
    std::optional<int> channel; ///< From red (0) to alpha (3); else grey.
    float range = 1;            ///< The map value that white stands for.
    int side = 2048;            ///< The side of an exported picture, in pixels.
    bool subdivides = false;    ///< Whether an exported mesh is subdivided.
};

/// In world space and metres.
struct StrokeRequest {
    GroomName groom;
    const Brush* brush = &paintBrushes().front();
    BrushOptions options;
    float radius = 0;
    bool mirrors = false;

    MapId map; ///< These three are for painting, and the next four for sculpting.
    float value = 1;
    Color color;   ///< For the dye, in place of `value`.
    QString layer; ///< Empty for the top one.
    bool inverts = false;
    std::optional<std::vector<int>> guides; ///< The ids that it keeps to.
    std::optional<float>
        heldAt; ///< Where a brush that holds guides has the first of them, as a share of its length.
    std::optional<vec3> eye; ///< Makes the brush a cone, which paints through the mesh.

    std::vector<vec3> points;
    std::vector<float> pressures; ///< One for each point, or none.
    std::size_t done = 0;         ///< How many of the points were sent before.
};

struct PictureSettings {
    Camera camera;
    QSize size;
    Raster raster = Raster::Auto;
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
Request setRestPose(const QString& entity, RestPose pose);
Request setBlendShape(const QString& entity, const QString& shape, float weight);
/// Gives every blend shape the weight that it has in the file.
Request resetBlendShapes(const QString& entity);
Request setPlacesTextures(const QString& entity, bool places);
Request setMeshColor(const QString& entity, const std::optional<Color>& color);
Request setHiddenParts(const QString& entity, const QStringList& parts);
Request setUsesMaterials(const QString& entity, bool uses);
Request setUvSet(const QString& entity, const QString& set);
Request setSubdivision(const QString& entity, std::optional<int> levels);
Request setClipFiles(const QString& entity, const QStringList& paths);
Request setMeshVisible(const QString& entity, bool visible);
Request setMeshCastsShadows(const QString& entity, bool castsShadows);

/// With no preset, the groom grows on the scalp of a head, and all over anything else.
Request createGroom(const QString& entity, const QString& preset);
/// `colorFrom` is another groom's name, or empty.
Request createGroomToPaint(const GroomName& groom, const QString& colorFrom);
/// `preset` may be empty.
Request importGroom(const GroomName& groom, const StrandFile& file, const QString& preset = {});
Request deleteGroom(const GroomName& groom);
Request renameGroom(const GroomName& groom, const QString& name);
/// The command picks the groom that takes the preset, starting from `groom`. If the command adds a groom,
/// `newName` names it; it may be empty.
Request applyPreset(const GroomName& groom, const QString& preset, const QString& newName, bool keepsWork,
                    ColorChoice color = ColorChoice::WithTheRest);
/// An empty groom name means all grooms of the entity.
Request transferGroom(const GroomName& groom, const QString& toEntity, bool keepsOriginal);
/// An unset value resets the field. If `strands` is given, the strand count is set too.
Request setGroomField(const GroomName& groom, const FieldInfo& field, const FieldValue& value,
                      std::optional<int> strands = {});
Request setGroomSource(const GroomName& groom, const QString& path);
/// Sets importScale and importZUp together. With nothing, the groom finds them itself again.
Request setStrandPlacement(const GroomName& groom, const std::optional<StrandPlacement>& placement);
Request setGroomVisible(const GroomName& groom, bool visible);
/// An empty groom name means all grooms of the entity.
Request savePreset(const GroomName& groom, const QString& name, bool overwrite);

Request stroke(const StrokeRequest& stroke);
Request createMap(const GroomName& groom, const QString& name);
Request deleteMap(const GroomName& groom, const QString& name);
Request fillMap(const MapName& map, float value);
Request fillDye(const GroomName& groom, Color color);
Request invertMap(const MapName& map);
Request clearMap(const MapName& map);
Request importMap(const MapName& map, const MapFile& file);
Request exportMap(const MapName& map, const MapFile& file);
Request unfreeze(const GroomName& groom);
Request addParting(const GroomName& groom, std::span<const vec3> points, bool mirrors);
/// With no index, removes all partings.
Request removePartings(const GroomName& groom, std::optional<std::size_t> index);
Request addFlowStroke(const GroomName& groom, std::span<const vec3> points, float radius, bool mirrors);
Request addWhorl(const GroomName& groom, vec3 position, float radius);
/// `whorl` is a whorl or the crown.
Request changeWhorl(const GroomName& groom, FlowPart whorl, vec3 position, float turn);
/// With no part, removes all that was drawn.
Request removeFlow(const GroomName& groom, std::optional<FlowPart> part);

Request createLayer(const GroomName& groom);
Request deleteLayer(const GroomName& groom, const QString& layer);
Request renameLayer(const GroomName& groom, const QString& layer, const QString& name);
Request setLayerWeight(const GroomName& groom, const QString& layer, float weight);
Request setLayerVisible(const GroomName& groom, const QString& layer, bool visible);
/// 0 is the lowest.
Request moveLayer(const GroomName& groom, const QString& layer, int index);

/// Sets the fields in which `to` differs from `from`.
Request changeEnvironment(const Environment& from, const Environment& to);

Json pictureArguments(const PictureSettings& picture);
Request capture(const PictureSettings& picture, int samples, const QString& path);

/// Serialises every field in the form that commands use.
QByteArray spell(const GroomFields& fields);

} // namespace requests
} // namespace coif
