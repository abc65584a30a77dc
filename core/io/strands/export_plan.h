#pragma once

#include "core/io/strands/format_list.h"

#include <QStringList>

#include <optional>

/// What an export will write, settled before any strand is evaluated.
namespace coif {

namespace formats {
struct Format;
}

enum class ExportTarget { Any, Unreal, Unity, Blender, TressFx };
/// As commands spell them, in that order.
const QStringList& exportTargetNames();

/// The formats that the target reads, the best first.
std::vector<StrandFormat> strandFormatsFor(ExportTarget target);

enum class CurveChoice { Strands, Guides, Both };

/// Drawn widths cover as much as the hair does in the viewport, also when only a subset is written.
enum class ExportWidths { True, Drawn };

struct StrandAttributes {
    bool uvs = false;
    bool colors = false;
    bool ids = false;
    bool clumps = false;
    bool shading = false; ///< Roughness and occlusion.
};

/// Options that are left unset take the target's defaults.
struct ExportRequest {
    QString path;
    ExportTarget target = ExportTarget::Any;
    float scale = 1;
    std::optional<double> metresPerUnit;
    bool zUp = false;
    std::optional<CurveChoice> curves;
    std::optional<StrandAttributes> attributes;
    std::optional<int> mostStrands;
    std::optional<int> pointsPerStrand;
    bool isAnimated = false;
    ExportWidths widths = ExportWidths::Drawn;
};

struct ExportPlan {
    QString path;
    QString bonePath; ///< Of TressFX's skinning file. Empty for other targets.
    const formats::Format* format = nullptr;
    ExportTarget target = ExportTarget::Any;
    float scale = 1;
    double metresPerUnit = 1;
    double metresPerWidthUnit = 1;
    bool zUp = false;
    CurveChoice curves = CurveChoice::Strands;
    bool areCurvesChosen = false; ///< If false and the set has no guides, its strands are written instead.
    bool marksGuides = false;     ///< Without this, guides are written as if they were strands.
    StrandAttributes attributes;
    std::optional<int> mostStrands;
    std::optional<int> pointsPerStrand;
    std::optional<int> mostPoints; ///< Of a strand.
    ExportWidths widths = ExportWidths::Drawn;
    QStringList warnings;
};

/// The unit in which the target reads an OBJ mesh.
double metresPerMeshUnitFor(ExportTarget target);

/// Throws an Error for what the format cannot hold or the target cannot read.
ExportPlan planExport(const ExportRequest& request);

} // namespace coif
