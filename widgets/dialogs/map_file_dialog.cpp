#include "widgets/dialogs/map_file_dialog.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/storage/maps/colored_mesh_file.h"
#include "core/storage/maps/picture_files.h"
#include "widgets/controls/basics.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/prompts.h"
#include "widgets/model/session/workspace.h"

#include <QCheckBox>
#include <QDir>
#include <QFormLayout>
#include <QSysInfo>

#include <algorithm>
#include <cmath>

namespace coif {
namespace {

/// The picture files that an export to `path` writes for the selected groom's UDIM tiles, if it has any.
QStringList tileFilesOfExport(const Workspace& workspace, const QString& path) {
    const Groom* groom = workspace.selectedGroom();
    const GrownGroom* grown = groom ? workspace.grown(groom->id) : nullptr;
    if (!grown || coloredMeshExtensions().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
        return {};
    const std::shared_ptr<const GrownScene> scene = workspace.scene();
    const auto ground = std::ranges::find(scene->meshes, grown->ground, &PlacedMesh::entity);
    if (ground == scene->meshes.end())
        return {};
    QStringList files;
    try {
        QStringList warnings;
        for (const PictureFile& picture : picturesToWrite(path, *ground->mesh, warnings)) {
            if (picture.tile)
                files << picture.path;
        }
    } catch (const Error&) {
        return {}; // The export reports why the mesh has no tiles.
    }
    return files;
}

} // namespace

void MapFileDialog::askToImport(QWidget* parent, Workspace& workspace, const MapName& map) {
    askForFile(parent, {tr("Import Map"), mapFilter(FileUse::Read)}, {},
               [parent, &workspace, map](const QString& path) {
                   (new MapFileDialog(parent, workspace, map, path, Way::Import))->open();
               });
}

void MapFileDialog::askToExport(QWidget* parent, Workspace& workspace, const MapName& map) {
    QString name = map.id.label() + ".png";
    if (const QStringList tiles = tileFilesOfExport(workspace, name); !tiles.isEmpty()) {
        // The file dialog of Windows refuses < and >. A tile's name stands for the whole set too.
        name = QSysInfo::productType() == "windows" ? tiles.front() : udimPattern(name);
    }
    askForFile(parent, {tr("Export Map"), mapFilter(FileUse::Write), FileUse::Write, "png"}, name,
               [parent, &workspace, map](const QString& path) {
                   const auto askForOptions = [parent, &workspace, map, path] {
                       (new MapFileDialog(parent, workspace, map, path, Way::Export))->open();
                   };
                   // The file dialog has asked only about `path` itself.
                   QStringList replaced;
                   for (const QString& file : tileFilesOfExport(workspace, path)) {
                       if (file != path && QFileInfo::exists(file))
                           replaced << QFileInfo(file).fileName();
                   }
                   if (replaced.isEmpty())
                       askForOptions();
                   else
                       confirm(parent, Text::tr("These tiles already exist: %1.").arg(replaced.join(", ")),
                               Text::tr("Replace"), askForOptions);
               });
}

MapFileDialog::MapFileDialog(QWidget* parent, Workspace& workspace, MapName map, QString path, Way way)
    : FormDialog(parent, way == Way::Import ? tr("Import Map") : tr("Export Map"), QFileInfo(path).fileName(),
                 way == Way::Import ? tr("Import") : tr("Export")),
      m_workspace(workspace), m_map(std::move(map)), m_path(std::move(path)), m_way(way),
      m_channel(new ChoiceBox), m_range(new NumberField({.range = {0.01, m_map.id.highest()}},
                                                        way == Way::Export ? highestPainted() : 1)) {
    m_channel->addItems({tr("Grey"), tr("Red"), tr("Green"), tr("Blue"), tr("Alpha")});
    addFormRow(form(), tr("Map"), plainLabel(m_map.groom.groom + "  ›  " + m_map.id.label(), theme::text));
    addFormRow(form(), tr("Channel"), m_channel);
    addFormRow(form(), tr("White stands for"), m_range);
    for (QWidget* row : std::initializer_list<QWidget*>{m_channel, m_range})
        form().setRowVisible(row, !m_map.id.isDye());
    if (way == Way::Import)
        return;
    if (coloredMeshExtensions().contains(QFileInfo(m_path).suffix(), Qt::CaseInsensitive)) {
        m_subdivide = new QCheckBox(tr("Subdivide where the paint is finer than the mesh"));
        form().addRow(QString(), m_subdivide);
    } else {
        m_size = new NumberField({.range = {1, limits::pictureSide},
                                  .slider = {64, 4096},
                                  .unit = Unit::Pixels,
                                  .isInteger = true},
                                 MapFile().side);
        addFormRow(form(), tr("Width and height"), m_size);
    }
}

float MapFileDialog::highestPainted() const {
    const Groom* groom = m_workspace.selectedGroom();
    const std::optional<MapKind> kind = m_map.id.kind();
    if (!groom || !kind)
        return 1;
    const PaintMap& map = groom->paintAndSculpt.map(*kind);
    float highest = std::max(map.over(map.ground.exact(), 1), 1.0f);
    for (const uint32_t triangle : map.faces.indices()) {
        map.faces.find(triangle)->forEachPiece([&](const PaintPiece& piece) {
            for (const Paint paint : piece.paints)
                highest = std::max(highest, map.over(paint.exact(), 1));
        });
    }
    // Round up to a whole number, ignoring an excess that is only the paint's quantisation error.
    return std::min(std::ceil(highest - 2 / Paint::one), m_map.id.highest());
}

void MapFileDialog::accept() {
    QDialog::accept();
    MapFile file{.path = m_path,
                 .range = float(m_range->value()),
                 .subdivides = m_subdivide && m_subdivide->isChecked()};
    if (m_channel->currentIndex() > 0)
        file.channel = m_channel->currentIndex() - 1;
    if (m_size)
        file.side = int(m_size->value());
    if (m_way == Way::Import) {
        m_workspace.queue().run({requests::importMap(m_map, file)});
        return;
    }
    m_workspace.queue().start(
        tr("Exporting"), &m_workspace, requests::exportMap(m_map, file),
        [&workspace = m_workspace](const Reply& reply) {
            workspace.announce(Severity::Done, tr("Exported %1").arg(QDir::toNativeSeparators(reply.path())));
        });
}

} // namespace coif
