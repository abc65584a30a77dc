#include "widgets/budget/measure_page.h"

#include "widgets/budget/figures.h"
#include "widgets/budget/run_browser.h"
#include "widgets/controls/basics.h"
#include "widgets/controls/job_button.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/size_field.h"
#include "widgets/model/session/workspace.h"
#include "widgets/viewport/raster_labels.h"
#include "widgets/viewport/viewport.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFormLayout>

namespace coif {
namespace {

/// A fit takes some twenty measurements.
constexpr int mostFitFrames = 20;
constexpr std::size_t mostListedGrooms = 3;

QString describeChange(const FitReply::Change& change) {
    const auto spell = [&](const FieldValue& value) {
        if (change.field->type == FieldType::Choice)
            return change.field->optionLabel(std::get<int>(value));
        return formatNumber(change.field->type == FieldType::Int ? double(std::get<int>(value))
                                                                 : double(std::get<float>(value)),
                            numberFormat(*change.field));
    };
    return MeasurePage::tr("%1: %2 → %3")
        .arg(change.field->label(), spell(change.before), spell(change.after));
}

} // namespace

MeasurePage::MeasurePage(Workspace& workspace, Viewport& viewport, bool isSoftware)
    : m_workspace(workspace), m_viewport(viewport), m_shots(new ChoiceBox),
      m_size(new SizeField(isSoftware ? QSize(640, 360) : QSize(1920, 1080))),
      m_frames(countField(isSoftware ? 3 : 120, 600, 10'000)), m_raster(new ChoiceBox),
      m_cards(new QCheckBox(tr("Measure cards too"))),
      m_modifiers(new QCheckBox(tr("Measure each modifier"))), m_measure(new JobButton(tr("Measure"))),
      m_fit(new JobButton(tr("Fit to Budget"))), m_outcome(wrappedLabel({}, theme::text)),
      m_runs(new RunBrowser(workspace)) {
    m_shots->setObjectName("shots");
    m_shots->addItem(tr("Close-up, medium and far"));
    for (std::size_t shot = 0; shot < shotNames.size(); ++shot)
        m_shots->addItem(shotLabel(Shot(shot)), int(shot));
    m_shots->setToolTip(
        plainToolTip(tr("Close-up, medium and far look from the viewport's side. The hair spans "
                        "200%, 60% and 10% of the picture's height.")));
    m_frames->setObjectName("frames");
    for (const Raster raster : allRasters)
        m_raster->addItem(rasterLabel(raster));
    m_cards->setObjectName("measuresCards");
    m_cards->setToolTip(
        plainToolTip(tr("Hair cards in place of the strands, with the triangles of the export dialog.")));
    m_modifiers->setObjectName("measuresModifiers");
    m_modifiers->setToolTip(plainToolTip(tr("The time that switching it off saves. Below 0, the hair costs "
                                            "more without it, as when clumps hide strands.")));
    m_measure->setObjectName("measure");
    m_fit->setObjectName("fit");
    m_fit->setToolTip(
        plainToolTip(tr("Measures its way to the strands, segments and level of detail that meet "
                        "the budget in every shot and change the picture least. One undo takes "
                        "it back.")));
    m_outcome->setObjectName("outcome");
    m_outcome->hide();

    QFormLayout* form = formLayout();
    form->setContentsMargins({});
    addFormRow(*form, tr("Shots"), m_shots);
    addFormRow(*form, tr("Size"), m_size);
    addFormRow(*form, tr("Frames"), m_frames);
    addFormRow(*form, tr("Rasteriser"), m_raster);
    addFormRow(*form, {}, m_modifiers);
    addFormRow(*form, {}, m_cards);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(theme::margin, theme::margin, theme::margin, theme::margin);
    layout->setSpacing(8);
    layout->addLayout(form);
    layout->addWidget(sideBySide({m_measure, m_fit}));
    layout->addWidget(m_outcome);
    layout->addWidget(m_runs, 1);

    connect(m_measure, &JobButton::startWanted, this, &MeasurePage::measure);
    connect(m_fit, &JobButton::startWanted, this, &MeasurePage::fit);
    // The outcome of a fit to the budget is out of date after an undo or another edit.
    connect(&workspace, &Workspace::changed, this, [this] {
        if (m_hasTimestamps && m_workspace.document().entities != m_fitted)
            m_outcome->hide();
    });
    connect(&viewport, &Viewport::drawn, this, [this](const ViewportStatus& status) {
        if (status.targetSamples == 0 || status.timestamps != Timestamps::None || !m_hasTimestamps)
            return;
        m_hasTimestamps = false;
        m_outcome->setText(tr("This device has no GPU timestamps, so it cannot be measured."));
        m_outcome->show();
        enableButtons();
    });
}

void MeasurePage::setBudget(const Budget& budget) {
    m_budget = budget;
    m_runs->setBudget(budget);
}

MeasureOptions MeasurePage::options() const {
    const QVariant shot = m_shots->currentData();
    return {{m_viewport.shot(), m_size->pixels(), allRasters.at(m_raster->currentIndex())},
            int(m_frames->value()),
            shot.isValid() ? std::vector{Shot(shot.toInt())}
                           : std::vector{Shot::Close, Shot::Medium, Shot::Far},
            m_cards->isChecked() ? std::optional(m_viewport.cards().triangles()) : std::nullopt,
            m_modifiers->isChecked()};
}

void MeasurePage::measure() {
    watch(m_workspace.queue().start(tr("Measuring"), this,
                                    requests::benchmark(options(), m_runs->freshName()),
                                    [this](const Reply& reply) { m_runs->add(runOf(reply)); }),
          m_measure);
}

void MeasurePage::fit() {
    MeasureOptions brief = options();
    brief.frames = std::min(brief.frames, mostFitFrames);
    m_outcome->hide();
    Job* job = m_workspace.queue().start(tr("Fitting to the budget"), this,
                                         requests::fitToBudget(brief, m_budget), [this](const Reply& reply) {
                                             m_fitted = m_workspace.document().entities;
                                             showFit(FitReply(reply));
                                         });
    watch(m_workspace.queue().tieToProject(job), m_fit);
}

void MeasurePage::watch(Job* job, JobButton* button) {
    button->watch(job);
    m_busy = button;
    enableButtons();
    connect(job, &Job::ended, this, [this] {
        m_busy = nullptr;
        enableButtons();
    });
    Q_EMIT measuring(job);
}

void MeasurePage::enableButtons() {
    for (JobButton* button : {m_measure, m_fit})
        button->setEnabled(m_busy ? button == m_busy : m_hasTimestamps);
}

void MeasurePage::showFit(const FitReply& fit) {
    QStringList lines{
        fit.grooms.empty()
            ? tr("At %1 it is within the budget, so nothing was changed.").arg(msText(fit.beforeMs))
            : tr("From %1 to %2, with a likeness of %L3 dB.")
                  .arg(msText(fit.beforeMs), msText(fit.afterMs))
                  .arg(fit.psnr, 0, 'f', 1)};
    for (const auto& [name, changes] :
         std::span(fit.grooms).first(std::min(fit.grooms.size(), mostListedGrooms))) {
        lines << name.entity + " / " + name.groom;
        for (const FitReply::Change& change : changes)
            lines << "    " + describeChange(change);
    }
    if (fit.grooms.size() > mostListedGrooms)
        lines << tr("Other grooms changed: %L1").arg(fit.grooms.size() - mostListedGrooms);
    m_outcome->setText(lines.join('\n'));
    m_outcome->show();
}

} // namespace coif
