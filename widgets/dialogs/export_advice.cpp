#include "widgets/dialogs/export_advice.h"

#include "widgets/dialogs/export_defaults.h"
#include "widgets/dialogs/export_dialog.h"

namespace coif {

QString adviceFor(Destination destination) {
    switch (destination) {
    case Destination::Unreal:
        return ExportDialog::tr("A groom asset: strands and guides, in centimetres.");
    case Destination::Unity:
        return ExportDialog::tr("Curves for Unity's hair package, in centimetres, with widths and root UVs.");
    case Destination::Blender:
        return ExportDialog::tr("Curves in metres.");
    case Destination::TressFx:
        return ExportDialog::tr("Guides with their first two points pinned, and the bones that carry them.");
    case Destination::GameMesh:
        return ExportDialog::tr("Triangles, for an engine that draws no strands.");
    case Destination::PlainFile:
        return ExportDialog::tr("Strands in any format, unit and up axis.");
    case Destination::Cache:
        return ExportDialog::tr("The simulated hair in every frame, in world space.");
    }
    Q_UNREACHABLE_RETURN({});
}

QString importSettingsFor(const ExportSettings& settings) {
    const QString extension = exportExtension(settings.path);
    const bool isUsd = extension.startsWith(".usd");
    switch (settings.target()) {
    case ExportTarget::Unreal:
        // Unreal multiplies widths by the scale's X, in some versions with its sign, so the mirroring must be
        // on another axis.
        return isUsd ? ExportDialog::tr(
                           "Enable the USD Importer plugin, which also enables Groom. The file states its "
                           "own unit and up axis. It gives a Groom asset, which you place yourself.")
                     : ExportDialog::tr(
                           "Enable the Groom and Alembic Groom Importer plugins. Under Conversion, "
                           "set Rotation to 90, 0, 0 and Scale to 1, -1, 1.");
    case ExportTarget::Unity:
        return ExportDialog::tr(
            "Import with Scale Factor 0.01 and Import Curves on. In the Hair Asset (hair package 0.17 or "
            "later), keep positions in meters and diameters in centimeters, and set Root UV to Resolve From "
            "Curves. Raise Resample Resolution from 16 for curls.");
    case ExportTarget::Blender:
        if (isUsd)
            return ExportDialog::tr(
                "File › Import › Universal Scene Description, with Scale 1. Widths arrive "
                "as the radius, and root UVs as an attribute.");
        return extension == ".abc"
                   ? ExportDialog::tr("File › Import › Alembic, with Scale 1. Blender reads no root UVs from "
                                      "Alembic: USD keeps them.")
                   : ExportDialog::tr("File › Import › Wavefront, with Forward Axis -Z and Up Axis Y. The "
                                      "strands arrive as a mesh of edges, with no widths: USD keeps them.");
    case ExportTarget::TressFx:
        return ExportDialog::tr(
            "Load the .tfxbone with the .tfx: bones are matched by name. TressFX simulates "
            "every strand in the file, so fill the hair out with follow hairs, and set its "
            "radius there.");
    case ExportTarget::Any:
        break;
    }
    return {};
}

} // namespace coif
