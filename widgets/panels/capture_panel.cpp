#include "widgets/panels/capture_panel.h"

#include "core/base/limits.h"
#include "widgets/controls/basics.h"
#include "widgets/controls/job_button.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/path_field.h"
#include "widgets/controls/picture_view.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/size_field.h"
#include "widgets/viewport/viewport.h"

#include <QDesktopServices>
#include <QDir>
#include <QFormLayout>
#include <QImageReader>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QUrl>

namespace coif {
namespace {

constexpr int previewSide = 1024;

/// `path` with the lowest number that no file has yet, so that one capture does not replace the last.
QString unusedPath(const QString& path) {
    static const QRegularExpression number(R"(-\d+$)");
    const QFileInfo file(path);
    const QString stem = file.dir().filePath(file.completeBaseName().remove(number));
    for (int i = 1;; ++i) {
        const QString candidate =
            stem + '-' + QString::number(i).rightJustified(2, '0') + '.' + file.suffix();
        if (!QFileInfo::exists(candidate))
            return candidate;
    }
}

QImage readPreview(const QString& path) {
    QImageReader reader(path);
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > previewSide)
        reader.setScaledSize(size.scaled(previewSide, previewSide, Qt::KeepAspectRatio));
    return reader.read();
}

} // namespace

CapturePanel::CapturePanel(Workspace& workspace, Viewport& viewport, const Gpu& gpu)
    : m_workspace(workspace), m_viewport(viewport), m_sharesProcessor(gpu.isSoftware()),
      m_size(new SizeField(gpu.isSoftware() ? QSize(1280, 720) : QSize(1920, 1080))),
      m_samples(countField(gpu.isSoftware() ? 8 : 64, 512, limits::samples)),
      m_path(new PathField({tr("Capture To"), tr("PNG picture (*.png)"), FileUse::WriteLater, "png"})),
      m_button(new JobButton(tr("Capture"))), m_preview(new PictureView),
      m_caption(wrappedLabel(tr("Draws every strand as the viewport sees it, in its present pose."))) {
    m_samples->setObjectName("samples");
    m_samples->setToolTip(tr("More samples give smoother strands and take longer."));
    m_path->setPath(
        unusedPath(QStandardPaths::writableLocation(QStandardPaths::PicturesLocation) + "/coif.png"));

    QFormLayout* form = formLayout(this);
    form->setContentsMargins(theme::margin, theme::margin, theme::margin, theme::margin);
    addFormRow(*form, tr("Size"), m_size);
    addFormRow(*form, tr("Samples"), m_samples);
    addFormRow(*form, tr("File"), m_path);
    m_button->setMinimumHeight(28);
    form->addItem(new QSpacerItem(0, 4));
    form->addRow(m_button);
    form->addItem(new QSpacerItem(0, 4));
    form->addRow(m_preview);
    form->addRow(m_caption);

    connect(m_button, &JobButton::startWanted, this, [this] {
        if (m_path->path().isEmpty()) {
            m_workspace.announce(Severity::Warning, tr("Choose a file for the capture."));
            return;
        }
        const QString path = outputPath(m_path->path(), "png", m_workspace.session().projectPath());
        confirmOverwrite(this, path, [this, path] { capture(path); });
    });
    connect(m_preview, &QAbstractButton::clicked, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_preview->text())); });
}

void CapturePanel::capture(const QString& path) {
    const Request request = requests::capture({m_viewport.camera(), m_size->pixels(), m_viewport.raster()},
                                              int(m_samples->value()), path);
    Job* job = m_workspace.start(tr("Capturing"), this,
                                 [this, request, &session = m_workspace.session()](const Progress& progress) {
                                     const Reply reply = request.run(session, progress);
                                     return [this, reply, picture = readPreview(reply.path())] {
                                         showResult(reply.path(), picture);
                                         m_workspace.announce(Severity::Warning, reply.warnings().join('\n'));
                                     };
                                 });
    m_button->watch(job);
    if (m_sharesProcessor)
        m_viewport.setPlaying(false);
}

void CapturePanel::showResult(const QString& path, const QImage& picture) {
    m_preview->setPicture(picture);
    m_preview->setText(path);
    m_preview->setToolTip(tr("Open the picture"));
    m_caption->setText(QFileInfo(path).fileName());
    m_path->setPath(unusedPath(path));
    m_workspace.announce(Severity::Done, tr("Captured %1").arg(QDir::toNativeSeparators(path)));
}

} // namespace coif
