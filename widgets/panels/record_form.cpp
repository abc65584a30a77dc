#include "widgets/panels/record_form.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/io/pictures/video.h"
#include "widgets/controls/basics.h"
#include "widgets/controls/job_button.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/path_field.h"
#include "widgets/controls/size_field.h"
#include "widgets/model/files/capture_file.h"
#include "widgets/model/session/workspace.h"

#include <QDesktopServices>
#include <QDir>
#include <QElapsedTimer>
#include <QFormLayout>
#include <QStandardPaths>
#include <QUrl>

#include <cmath>
#include <utility>

namespace coif {
namespace {

constexpr double usualRecordSeconds = 4;

QString timeLeftText(double seconds) {
    return seconds < 90 ? RecordForm::tr("About %L1 s left.").arg(std::max(qRound(seconds), 1))
                        : RecordForm::tr("About %L1 min left.").arg(qRound(seconds / 60));
}

} // namespace

RecordForm::RecordForm(Workspace& workspace, bool isSoftware, MakeRequest request)
    : m_workspace(workspace), m_request(std::move(request)), m_form(formLayout()), m_motion(new ChoiceBox),
      m_start(new ChoiceBox),
      m_seconds(new NumberField({{0.01, latestSeconds}, {0.1, 30}, Unit::None, false, Drag::CurvedBar},
                                usualRecordSeconds)),
      m_fps(countField(isSoftware ? 30 : 60, 120, 240)),
      m_samples(countField(isSoftware ? 2 : 16, 128, limits::samples)), m_format(new ChoiceBox),
      m_path(new PathField({tr("Record To"),
                            tr("Pictures and videos (*.png *.%1)").arg(videoExtensions().join(" *.")),
                            FileUse::WriteLater})),
      m_button(new JobButton(tr("Record"))), m_note(wrappedLabel({}, theme::faint)), m_open(new QPushButton) {
    m_motion->setObjectName("motion");
    m_motion->addItems({tr("Along the timeline"), tr("Turntable")});
    m_motion->setToolTip(plainToolTip(tr("Both play the timeline and the wind. A turntable also "
                                         "takes the camera once around.")));
    m_start->setObjectName("recordStart");
    m_start->addItems({tr("The start, at rest"), tr("The playhead, as it is")});
    m_seconds->setObjectName("recordSeconds");
    m_seconds->setCaption(tr("Seconds"));
    m_fps->setObjectName("recordFps");
    m_fps->setCaption(tr("Frames a second"));
    m_samples->setObjectName("recordSamples");
    m_samples->setToolTip(tr("Samples for each frame. More give smoother strands and take longer."));
    m_button->setMinimumHeight(28);
    setUpFormat();

    m_form->setContentsMargins({});
    addFormRow(*m_form, tr("Samples"), m_samples);
    addFormRow(*m_form, tr("Motion"), m_motion);
    addFormRow(*m_form, tr("From"), m_start);
    addFormRow(*m_form, tr("Length"), m_seconds);
    addFormRow(*m_form, tr("Rate"), m_fps);
    addFormRow(*m_form, tr("Format"), m_format);
    addFormRow(*m_form, tr("File"), m_path);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(theme::margin);
    layout->addLayout(m_form);
    layout->addWidget(m_button);
    layout->addWidget(m_note);
    layout->addWidget(m_open);
    m_open->hide();

    connect(m_seconds, &NumberField::edited, this, [this] {
        m_hasOwnLength = true;
        showLength();
    });
    connect(m_motion, &QComboBox::activated, this, &RecordForm::showLength);
    connect(m_open, &QPushButton::clicked, this, [this] {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(m_latest)))
            m_workspace.announce(
                Severity::Warning,
                tr("No program is set up to open %1.").arg(QDir::toNativeSeparators(m_latest)));
    });
    connect(m_fps, &NumberField::edited, this, &RecordForm::showLength);
    connect(&workspace, &Workspace::sceneGrown, this, &RecordForm::showLength);
    connect(&workspace, &Workspace::restarted, this, [this] { m_hasOwnLength = false; });
    connect(m_button, &JobButton::startWanted, this, [this] {
        if (m_path->path().isEmpty()) {
            m_workspace.announce(Severity::Warning, tr("Choose a file for the recording."));
            return;
        }
        const QString path = outputPath(m_path->path(), suffix(), m_workspace.session().projectPath());
        confirmOverwrite(this, firstFileOfRecording(path), [this, path] { record(path); });
    });
    showLength();
}

void RecordForm::setUpFormat() {
    m_format->setObjectName("recordFormat");
    for (const QString& extension : hasFfmpeg() ? videoExtensions() : QStringList())
        m_format->addItem(tr("Video (.%1)").arg(extension), extension);
    m_format->addItem(tr("PNG sequence"), "png");
    m_path->setPath(unusedRecordingPath(QStandardPaths::writableLocation(QStandardPaths::MoviesLocation) +
                                        "/coif." + suffix()));
    linkFormatToPath(*m_format, *m_path);
}

QString RecordForm::suffix() const {
    return m_format->currentData().toString();
}

RecordOptions RecordForm::options() const {
    return {m_seconds->value(), int(m_fps->value()), m_motion->currentIndex() == 1};
}

double RecordForm::usualSeconds() const {
    const double length = m_workspace.playback().length();
    if (length <= 0)
        return usualRecordSeconds;
    if (!options().isTurntable)
        return length;
    // Slow enough to look at, and in whole loops, so that the film can loop too.
    return m_workspace.document().timeline.loop ? length * std::ceil(usualRecordSeconds / length)
                                                : std::max(length, usualRecordSeconds);
}

void RecordForm::showLength() {
    m_form->setRowVisible(m_start, m_workspace.playback().length() > 0);
    if (!m_hasOwnLength)
        m_seconds->setValue(usualSeconds());
    const QString frames =
        tr("%Ln frame(s).", nullptr, std::max(qRound(float(m_seconds->value()) * m_fps->value()), 1));
    m_note->setText(m_format->count() > 1 ? frames : frames + ' ' + tr("Install FFmpeg to record a video."));
}

void RecordForm::record(const QString& path) {
    const Request request = m_request(int(m_samples->value()), options(), path);
    Q_EMIT starting(m_form->isRowVisible(m_start) && m_start->currentIndex() == 0);
    m_open->hide();
    Job* job = m_workspace.queue().start(tr("Recording"), this, request, [this, path](const Reply& reply) {
        m_path->setPath(unusedRecordingPath(path));
        m_latest = isVideoFile(path) ? path : QFileInfo(reply.path()).path();
        m_open->setText(isVideoFile(path) ? tr("Play the Recording") : tr("Open Its Folder"));
        m_open->show();
        m_workspace.announce(Severity::Done, tr("Recorded %1").arg(QDir::toNativeSeparators(reply.path())));
    });
    m_button->watch(job);
    // The first frame, which also readies the renderer, says little about the rest.
    connect(job, &Job::progressed, this, [this, job, clock = QElapsedTimer(), first = 0.0f]() mutable {
        if (!clock.isValid() && job->fraction() > 0 && job->activity() == Text::tr("Recording")) {
            first = job->fraction();
            clock.start();
        } else if (clock.isValid() && job->fraction() > first) {
            m_note->setText(timeLeftText(1e-3 * double(clock.elapsed()) * (1 - job->fraction()) /
                                         (job->fraction() - first)));
        }
    });
    connect(job, &Job::ended, this, &RecordForm::showLength);
}

} // namespace coif
