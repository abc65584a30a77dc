#pragma once

#include "core/export/cards/engine_textures.h"
#include "core/io/strands/export_plan.h"
#include "widgets/model/requests/requests.h"

#include <optional>
#include <vector>

namespace coif {

enum class Destination { Unreal, Unity, Blender, TressFx, GameMesh, PlainFile, Cache };

/// What the export dialog asks. Each destination reads only some of it, as the predicates say.
struct ExportSettings {
    enum class Pose { Rest, Current };
    enum class Curves { Automatic, Strands, Guides, Both };
    enum class Shape { Cards, Ribbons };
    enum class Units { Metres, Centimetres, Millimetres, Inches };
    enum class Start { Timeline, Now };

    static constexpr Range strandRange{1, 4'000'000};
    static constexpr Range triangleRange{100, 1'000'000};
    static constexpr Range chainRange{1, 512};
    static constexpr Range jointRange{2, 16};
    static constexpr Range secondsRange{0.01, 3600};
    static constexpr Range fpsRange{1, 240};

    GroomName groom; ///< An empty groom name means all grooms of the entity.
    QString path;
    Destination destination = Destination::Unreal;
    Pose pose = Pose::Rest;
    /// For hair at rest: cancels a scale that the mesh has in this scene but not in its own file.
    double scale = 1;

    Curves curves = Curves::Automatic;
    bool limitsStrands = false;
    int strands = 20'000;
    int points = 0; ///< Points per strand. 0 keeps the strands' own points.
    ExportWidths widths = ExportWidths::Drawn;
    Units units = Units::Metres;
    UpAxis upAxis = UpAxis::Y;

    Shape shape = Shape::Cards;
    int triangles = 20'000;
    int atlasSide = 2048;
    int levels = 4;
    TexturePacking packing = TexturePacking::None;
    bool hasCap = true;
    int ribbons = 10'000;
    bool isRigged = false;
    int chains = 48;
    int chainJoints = 6;
    bool bakesClip = false;

    ExportTarget cacheTarget = ExportTarget::Any;
    Start start = Start::Timeline;
    double seconds = 3;
    int fps = 30;

    bool isMesh() const { return destination == Destination::GameMesh; }
    bool hasCards() const { return isMesh() && shape == Shape::Cards; }
    bool hasRibbons() const { return isMesh() && shape == Shape::Ribbons; }
    bool hasRig() const { return isMesh() && isRigged; }
    bool isAnimated() const { return destination == Destination::Cache || (hasRig() && bakesClip); }
    bool choosesPose() const { return destination != Destination::Cache && !hasRig(); }
    bool isAtRest() const { return hasRig() || (choosesPose() && pose == Pose::Rest); }
    bool choosesWidths() const { return !hasCards(); }
    bool choosesCurves() const;
    /// Whether the user chooses the units. Otherwise the target or the format decides.
    bool choosesUnits() const;
    ExportTarget target() const;
    /// The formats that the destination accepts, the best first.
    std::vector<StrandFormat> formats() const;
};

/// A dry run writes nothing, and replies with what a real one would.
enum class ExportRun { Real, Dry };

Request exportRequest(const ExportSettings& settings, ExportRun run);
/// The export's counts and file size, on one line.
QString exportSummary(const Reply& reply, ExportRun run);

/// Stores a project's last export in the user's settings. `project` is empty for an unsaved scene.
void storeExport(const ExportSettings& settings, const QString& project);
/// The latest export of any project.
ExportSettings storedExport();
std::optional<ExportSettings> storedExportOf(const QString& project);
void forgetExportOf(const QString& project);

} // namespace coif
