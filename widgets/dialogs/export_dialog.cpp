#include "widgets/dialogs/export_dialog.h"

#include "widgets/controls/basics.h"
#include "widgets/controls/path_field.h"
#include "widgets/model/workspace.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>

#include <algorithm>

namespace coif {
namespace {

constexpr QLatin1StringView formatKey{"exportFormat"};

QString suggestedStem(const Workspace& workspace) {
    static const QRegularExpression unsafe(R"([<>:"/\\|?*.])");
    const QString project = workspace.session().projectPath();
    return project.isEmpty() ? workspace.selectedName().entity.replace(unsafe, "_")
                             : QFileInfo(project).baseName();
}

} // namespace

ExportDialog::ExportDialog(QWidget* parent, Workspace& workspace)
    : FormDialog(parent, tr("Export Strands"), workspace.selectedName().entity, tr("Export")),
      m_workspace(workspace), m_formats(strandFormats()), m_grooms(new ChoiceBox), m_pose(new ChoiceBox),
      m_format(new ChoiceBox),
      m_path(new PathField({tr("Export To"), strandFilter(FileUse::WriteLater), FileUse::WriteLater})) {
    const Entity& entity = *workspace.selectedEntity();
    if (entity.grooms.size() > 1)
        m_grooms->addItem(tr("All %n groom(s)", nullptr, int(entity.grooms.size())));
    for (const Groom& groom : entity.grooms)
        m_grooms->addItem(groom.name, groom.name);
    m_pose->setObjectName("pose");
    m_pose->addItems({tr("At rest, in the entity's space"), tr("As simulated now, in world space")});
    for (const StrandFormat& format : m_formats)
        m_format->addItem(format.description + " (." + format.extension + ')');

    const QString extension = QSettings().value(formatKey, m_formats.front().extension).toString();
    m_path->setPath(outputPath(suggestedStem(workspace), extension, workspace.session().projectPath()));
    takeFormatFromPath();
    connect(m_path, &PathField::edited, this, &ExportDialog::takeFormatFromPath);
    connect(m_format, &QComboBox::activated, this, &ExportDialog::giveFormatToPath);

    addFormRow(form(), tr("Groom"), m_grooms);
    addFormRow(form(), tr("Pose"), m_pose);
    addFormRow(form(), tr("Format"), m_format);
    addFormRow(form(), tr("File"), m_path);
}

int ExportDialog::formatOf(const QString& path) const {
    const auto found = std::ranges::find_if(m_formats, [&](const StrandFormat& format) {
        return path.endsWith('.' + format.extension, Qt::CaseInsensitive);
    });
    return found == m_formats.end() ? -1 : int(found - m_formats.begin());
}

void ExportDialog::takeFormatFromPath() {
    if (const int format = formatOf(m_path->path()); format >= 0)
        m_format->setCurrentIndex(format);
}

void ExportDialog::giveFormatToPath() {
    QString path = m_path->path();
    if (const int format = formatOf(path); format >= 0)
        path.chop(m_formats[format].extension.size() + 1);
    m_path->setPath(path + '.' + m_formats[m_format->currentIndex()].extension);
}

void ExportDialog::accept() {
    if (m_path->path().isEmpty()) {
        m_path->setFocus();
        return;
    }
    const QString extension = m_formats[m_format->currentIndex()].extension;
    const QString path = outputPath(m_path->path(), extension, m_workspace.session().projectPath());
    QSettings().setValue(formatKey, extension);
    confirmOverwrite(this, path, [this, path] {
        write(path);
        QDialog::accept();
    });
}

void ExportDialog::write(const QString& path) {
    const GroomName groom{m_workspace.selectedName().entity, m_grooms->currentData().toString()};
    const ExportPose pose = m_pose->currentIndex() == 0 ? ExportPose::Rest : ExportPose::Current;
    rememberFolderOf(path);
    m_workspace.start(tr("Exporting"), &m_workspace, requests::exportStrands(groom, path, pose),
                      [&workspace = m_workspace, path](const Reply&) {
                          workspace.announce(Severity::Done,
                                             tr("Exported %1").arg(QDir::toNativeSeparators(path)));
                      });
}

} // namespace coif
