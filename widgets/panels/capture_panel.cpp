#include "widgets/panels/capture_panel.h"

#include "core/base/limits.h"
#include "widgets/controls/basics.h"
#include "widgets/controls/job_button.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/path_field.h"
#include "widgets/controls/size_field.h"
#include "widgets/model/files/capture_file.h"
#include "widgets/model/requests/studio_requests.h"
#include "widgets/model/session/workspace.h"
#include "widgets/panels/camera_field.h"
#include "widgets/panels/capture_gallery.h"
#include "widgets/panels/record_form.h"
#include "widgets/viewport/viewport.h"

#include <QAction>
#include <QCheckBox>
#include <QDir>
#include <QFormLayout>
#include <QGridLayout>
#include <QStandardPaths>
#include <QTabBar>

namespace coif {

CapturePanel::CapturePanel(Workspace& workspace, Viewport& viewport, const Gpu& gpu)
    : m_workspace(workspace), m_viewport(viewport), m_sharesProcessor(gpu.isSoftware()),
      m_size(new SizeField(gpu.isSoftware() ? QSize(1280, 720) : QSize(1920, 1080))),
      m_samples(countField(gpu.isSoftware() ? 8 : 64, 512, limits::samples)),
      m_transparent(new QCheckBox(tr("Transparent"))), m_format(new ChoiceBox),
      m_path(new PathField({tr("Capture To"), tr("Pictures (*.png *.exr)"), FileUse::WriteLater})),
      m_button(new JobButton(tr("Capture"))), m_gallery(new CaptureGallery(workspace)),
      m_showsFrame(named("captureFrame", new QAction(tr("Always Show the &Capture's Frame"), this))) {
    m_showsFrame->setCheckable(true);
    connect(m_showsFrame, &QAction::toggled, this, &CapturePanel::showFrame);
    connect(m_size, &SizeField::changed, this, &CapturePanel::showFrame);
    m_samples->setObjectName("samples");
    m_samples->setToolTip(tr("More samples give smoother strands and take longer."));
    m_transparent->setObjectName("transparent");
    m_transparent->setToolTip(tr("Hides the sky and the backdrop. The sky still lights the scene."));
    m_path->setPath(
        unusedCapturePath(QStandardPaths::writableLocation(QStandardPaths::PicturesLocation) + "/coif.png"));
    m_button->setMinimumHeight(28);
    m_button->setToolTip(tr("Draws every strand as the viewport sees it, in its present pose."));
    setUpFormat();

    QFormLayout* shared = formLayout();
    shared->setContentsMargins({});
    addFormRow(*shared, tr("Camera"), new CameraField(workspace, viewport));
    addFormRow(*shared, tr("Size"), m_size);
    addFormRow(*shared, tr("Background"), m_transparent);

    QWidget* still = createStillPage();
    auto* recorder = new RecordForm(workspace, m_sharesProcessor,
                                    [this](int samples, const RecordOptions& motion, const QString& path) {
                                        return requests::record(picture(), options(samples), motion, path);
                                    });
    recorder->hide();
    // Pause: the recording starts at the playhead, which must not advance while the renderer starts up.
    connect(recorder, &RecordForm::starting, this, [this](bool rewinds) {
        m_workspace.playback().setPlaying(false);
        if (rewinds)
            m_viewport.rewind();
    });
    auto* kind = new QTabBar;
    kind->setObjectName("captureKind");
    kind->setFocusPolicy(Qt::TabFocus);
    kind->addTab(tr("Picture"));
    kind->addTab(tr("Animation"));
    connect(kind, &QTabBar::currentChanged, this, [still, recorder](int index) {
        still->setVisible(index == 0);
        recorder->setVisible(index == 1);
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(theme::margin, theme::margin, theme::margin, theme::margin);
    layout->setSpacing(4);
    layout->addWidget(kind);
    layout->addSpacing(6);
    layout->addLayout(shared);
    layout->addWidget(still);
    layout->addWidget(recorder);
    layout->addStretch(1);
    alignFormLabels(*this);

    connect(m_button, &JobButton::startWanted, this, [this] {
        if (m_path->path().isEmpty()) {
            m_workspace.announce(Severity::Warning, tr("Choose a file for the capture."));
            return;
        }
        const QString path = outputPath(m_path->path(), suffix(), m_workspace.session().projectPath());
        confirmOverwrite(this, path, [this, path] { capture(path); });
    });
}

void CapturePanel::setInFront(bool isInFront) {
    m_isInFront = isInFront;
    showFrame();
}

void CapturePanel::showFrame() {
    m_viewport.setCaptureFrame(m_isInFront || m_showsFrame->isChecked() ? std::optional(m_size->pixels())
                                                                        : std::nullopt);
}

QWidget* CapturePanel::createStillPage() {
    QFormLayout* form = formLayout();
    form->setContentsMargins({});
    addFormRow(*form, tr("Samples"), m_samples);
    addFormRow(*form, tr("Passes"), createPasses());
    addFormRow(*form, tr("Format"), m_format);
    addFormRow(*form, tr("File"), m_path);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(theme::margin);
    layout->addLayout(form);
    layout->addWidget(m_button);
    layout->addWidget(m_gallery);
    return page;
}

QWidget* CapturePanel::createPasses() {
    auto* boxes = new QWidget;
    boxes->setToolTip(tr("Each is written beside the picture: a.exr gets a.albedo.exr, and so on."));
    auto* grid = new QGridLayout(boxes);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(0);
    grid->setHorizontalSpacing(4);
    grid->setColumnStretch(1, 1);
    grid->setColumnMinimumWidth(0, 80);
    for (int i = 0; firstPassView + i < int(viewNames.size()); ++i) {
        const auto pass = View(firstPassView + i);
        auto* box = new QCheckBox(viewLabel(pass));
        box->setObjectName(QString("pass ") + viewNames[std::size_t(pass)]);
        grid->addWidget(box, i / 2, i % 2);
        m_passes[pass] = box;
    }
    return boxes;
}

void CapturePanel::setUpFormat() {
    m_format->setObjectName("format");
    m_format->addItem(tr("PNG"), "png");
    m_format->addItem(tr("Linear EXR"), "exr");
    m_format->setToolTip(tr(
        "PNG is what the viewport shows. EXR holds the scene's radiance, with no exposure or tone mapping."));
    linkFormatToPath(*m_format, *m_path);
}

QString CapturePanel::suffix() const {
    return m_format->currentData().toString();
}

PictureSettings CapturePanel::picture() const {
    return {m_viewport.shot(), m_size->pixels(), m_viewport.raster()};
}

CaptureOptions CapturePanel::options(int samples) const {
    return {.samples = samples, .view = m_viewport.view(), .isTransparent = m_transparent->isChecked()};
}

void CapturePanel::capture(const QString& path) {
    CaptureOptions withPasses = options(int(m_samples->value()));
    for (const auto& [pass, box] : m_passes) {
        if (box->isChecked())
            withPasses.passes.push_back(pass);
    }
    const Request request = requests::capture(picture(), withPasses, path);
    m_button->watch(m_workspace.queue().start(tr("Capturing"), this, request, [this](const Reply& reply) {
        m_gallery->add(reply.path());
        m_path->setPath(unusedCapturePath(reply.path()));
        m_workspace.announce(Severity::Done, tr("Captured %1").arg(QDir::toNativeSeparators(reply.path())));
    }));
    if (m_sharesProcessor)
        m_workspace.playback().setPlaying(false);
}

} // namespace coif
