#include "widgets/dialogs/export_dialog.h"

#include "core/base/error.h"
#include "widgets/controls/basics.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/path_field.h"
#include "widgets/dialogs/export_advice.h"
#include "widgets/dialogs/export_defaults.h"
#include "widgets/model/session/workspace.h"
#include "widgets/viewport/cards_display.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QPushButton>
#include <QRegularExpression>

#include <algorithm>

namespace coif {
namespace {

constexpr int estimateDelayMs = 150;

} // namespace

ExportDialog::ExportDialog(QWidget* parent, Workspace& workspace, CardsDisplay& cards,
                           const std::optional<ExportSettings>& last)
    : FormDialog(parent, tr("Export"), workspace.selectedName().entity, tr("Export")), m_workspace(workspace),
      m_cards(cards), m_settings(startingSettings(workspace, last)), m_advice(wrappedLabel({}, theme::faint)),
      m_importSettings(wrappedLabel({}, theme::muted)), m_formatTarget(m_settings.target()),
      m_format(new ChoiceBox), m_path(new PathField({tr("Export To"), exportFilter(), FileUse::WriteLater})),
      m_summary(wrappedLabel({}, theme::accent)), m_notes(wrappedLabel()) {
    addSourceRows();
    addStrandRows();
    addMeshRows();
    addWidthsRow();
    addMotionRows();
    addPoseRows();
    addFileRows();
    alignFormLabels(*this);

    m_summary->setObjectName("summary");
    m_summary->setContentsMargins(0, 6, 0, 0);
    m_notes->setObjectName("notes");
    m_notes->setAlignment(Qt::AlignTop);
    m_notes->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_advice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_advice->setFixedHeight(2 * fontMetrics().lineSpacing());
    m_advice->setAlignment(Qt::AlignTop);
    m_importSettings->setObjectName("importSettings");
    m_importSettings->setContentsMargins(0, 6, 0, 0);
    m_importSettings->setTextInteractionFlags(Qt::TextSelectableByMouse);
    for (QLabel* label : {m_importSettings, m_summary, m_notes}) {
        label->setFixedWidth(lineWidth());
        form().addRow(label);
    }
    // Room for the usual note, so that the buttons stay under the pointer when it comes.
    m_notes->setMinimumHeight(2 * fontMetrics().lineSpacing());

    m_wait.setSingleShot(true);
    m_wait.setInterval(estimateDelayMs);
    m_wait.callOnTimeout(this, &ExportDialog::estimate);
    showSettings();
}

ExportDialog::~ExportDialog() {
    if (m_estimate)
        m_estimate->cancel();
}

template <class T>
ChoiceBox* ExportDialog::choice(const char* name, T ExportSettings::* member, const Options<T>& options) {
    auto* box = new ChoiceBox;
    box->setObjectName(name);
    for (const auto& [value, label] : options)
        box->addItem(label);
    const auto current = std::ranges::find(options, m_settings.*member, &std::pair<T, QString>::first);
    box->setCurrentIndex(current == options.end() ? 0 : int(current - options.begin()));
    m_settings.*member = options[std::size_t(box->currentIndex())].first;
    connect(box, &QComboBox::activated, this, [this, member, options](int index) {
        m_settings.*member = options[std::size_t(index)].first;
        showSettings();
    });
    return box;
}

template <class T>
NumberField* ExportDialog::number(const char* name, T ExportSettings::* member, Range range, double usualMost,
                                  const QString& caption) {
    auto* field =
        new NumberField({range, {range.min, usualMost}, Unit::None, std::is_integral_v<T>, Drag::CurvedBar},
                        m_settings.*member);
    field->setObjectName(name);
    field->setCaption(caption);
    field->setAccessibleName(caption);
    const auto take = [this, member, field] {
        m_settings.*member = T(field->value());
        showSettings();
    };
    connect(field, &NumberField::edited, this, take);
    connect(field, &NumberField::gestured, this, take);
    return field;
}

QCheckBox* ExportDialog::check(const char* name, bool ExportSettings::* member, const QString& text) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setChecked(m_settings.*member);
    connect(box, &QCheckBox::toggled, this, [this, member](bool on) {
        m_settings.*member = on;
        showSettings();
    });
    return box;
}

void ExportDialog::addRow(const QString& label, QWidget* field, const QString& help, Condition isShown) {
    addFormRow(form(), label, field);
    field->setToolTip(plainToolTip(help));
    m_rows.emplace_back(field, std::move(isShown));
}

void ExportDialog::addSourceRows() {
    m_destination = choice("destination", &ExportSettings::destination,
                           {{Destination::Unreal, tr("Unreal Engine")},
                            {Destination::Unity, tr("Unity")},
                            {Destination::Blender, tr("Blender")},
                            {Destination::TressFx, tr("TressFX")},
                            {Destination::GameMesh, tr("A game mesh: cards, ribbons or a rig")},
                            {Destination::PlainFile, tr("A plain strand file")},
                            {Destination::Cache, tr("A simulation cache")}});
    addFormRow(form(), tr("Going to"), m_destination);
    form().addRow(QString(), m_advice);

    const std::vector<Groom>& all = m_workspace.selectedEntity()->grooms;
    auto* grooms = new ChoiceBox;
    grooms->setObjectName("groom");
    grooms->addItem(tr("All %n groom(s)", nullptr, int(all.size())), QString());
    for (const Groom& groom : all)
        grooms->addItem(groom.name, groom.name);
    grooms->setCurrentIndex(std::max(grooms->findData(m_settings.groom.groom), 0));
    connect(grooms, &QComboBox::activated, this, [this, grooms] {
        m_settings.groom.groom = grooms->currentData().toString();
        showSettings();
    });
    addRow(tr("Groom"), grooms, tr("Several grooms become groups, where the format has them."),
           [hasSeveral = all.size() > 1](const ExportSettings&) { return hasSeveral; });
    addRow(tr("To be read by"),
           choice("cacheTarget", &ExportSettings::cacheTarget,
                  {{ExportTarget::Any, tr("Any program")},
                   {ExportTarget::Unreal, tr("Unreal Engine")},
                   {ExportTarget::Unity, tr("Unity")},
                   {ExportTarget::Blender, tr("Blender")}}),
           {}, [](const ExportSettings& s) { return s.destination == Destination::Cache; });
}

void ExportDialog::addPoseRows() {
    addRow(tr("Pose"),
           choice("pose", &ExportSettings::pose,
                  {{ExportSettings::Pose::Rest, tr("At rest, in the entity's space")},
                   {ExportSettings::Pose::Current, tr("As simulated now, in world space")}}),
           {}, &ExportSettings::choosesPose);

    const std::optional<FileSize> file = sizeInItsFile(m_workspace, *m_workspace.selectedEntity());
    if (!file)
        return;
    addRow(tr("Size"),
           choice("scale", &ExportSettings::scale,
                  {{file->scale,
                    tr("For the mesh's file: %L1 cm tall").arg(qRound(100 * file->scale * file->metresHere))},
                   {1.0, tr("For the mesh as here: %L1 cm tall").arg(qRound(100 * file->metresHere))}}),
           tr("The mesh has been scaled here. Hair that goes on the original must have the original's size."),
           &ExportSettings::isAtRest);
}

void ExportDialog::addStrandRows() {
    using enum ExportSettings::Curves;
    addRow(tr("Curves"),
           choice("curves", &ExportSettings::curves,
                  {{Automatic, tr("What the destination expects")},
                   {Strands, tr("Strands")},
                   {Guides, tr("Guides only")},
                   {Both, tr("Strands and guides")}}),
           {}, &ExportSettings::choosesCurves);

    QCheckBox* limits = check("limitsStrands", &ExportSettings::limitsStrands, tr("At most"));
    NumberField* most = number("strands", &ExportSettings::strands, ExportSettings::strandRange, 200'000);
    most->setEnabled(limits->isChecked());
    connect(limits, &QCheckBox::toggled, most, &QWidget::setEnabled);
    addRow(tr("Strands"), sideBySide({limits, most}), tr("An even share of the groom's."),
           std::not_fn(&ExportSettings::isMesh));

    Options<int> points{{0, tr("As they are")}};
    for (const int count : {4, 8, 16, 32, 64})
        points.emplace_back(count, tr("%L1 a strand").arg(count));
    addRow(tr("Points"), choice("points", &ExportSettings::points, points), {},
           std::not_fn(&ExportSettings::isMesh));
}

void ExportDialog::addWidthsRow() {
    addRow(tr("Widths"),
           choice("widths", &ExportSettings::widths,
                  {{ExportWidths::Drawn, tr("As drawn here")}, {ExportWidths::True, tr("The fibres' own")}}),
           tr("Coverage draws strands wider than the fibres are. At the fibres' own widths, the hair looks "
              "thinner than it does here."),
           &ExportSettings::choosesWidths);
}

QWidget* ExportDialog::createBudgetRow() {
    auto* preview = new QCheckBox(tr("Preview"));
    preview->setObjectName("previewCards");
    preview->setToolTip(
        tr("Shows the cards beside the strands. A button under the viewport puts them away."));
    preview->setChecked(m_cards.place().has_value());
    connect(preview, &QCheckBox::toggled, this, [this](bool on) {
        m_cards.setTriangles(m_settings.triangles);
        m_cards.setPlace(on ? std::optional(CardsPlace::Beside) : std::nullopt);
        // Move the dialog aside, so that it does not cover the viewport.
        if (on)
            move(parentWidget()->geometry().right() + 1 - frameGeometry().width(), y());
    });
    QWidget* row = sideBySide(
        {number("triangles", &ExportSettings::triangles, ExportSettings::triangleRange, 100'000), preview});
    row->layout()->setSpacing(theme::margin);
    return row;
}

void ExportDialog::addMeshRows() {
    using S = ExportSettings;
    addRow(tr("Mesh"),
           choice("shape", &S::shape,
                  {{S::Shape::Cards, tr("Cards, with a baked atlas")},
                   {S::Shape::Ribbons, tr("Ribbons, one a strand")}}),
           {}, &S::isMesh);
    addRow(tr("Ribbons"), number("ribbons", &S::ribbons, S::strandRange, 60'000),
           tr("So many of the strands are kept, and widened to cover as much as all."), &S::hasRibbons);

    addRow(tr("Triangles"), createBudgetRow(), tr("The budget of the finest level."), &S::hasCards);
    Options<int> sides;
    for (const int side : {256, 512, 1024, 2048, 4096})
        sides.emplace_back(side, tr("%1 × %1 pixels").arg(side));
    addRow(tr("Atlas"), choice("atlasSide", &S::atlasSide, sides), {}, &S::hasCards);
    addRow(tr("Detail"),
           choice("levels", &S::levels,
                  {{1, tr("One level")},
                   {2, tr("Two levels")},
                   {3, tr("Three levels")},
                   {4, tr("Three levels and a helmet")}}),
           tr("Each level of detail is a file of its own."), &S::hasCards);
    addRow(tr("Packing"),
           choice("packing", &S::packing,
                  {{TexturePacking::None, tr("A picture for each map")},
                   {TexturePacking::Unreal, tr("Also for Unreal")},
                   {TexturePacking::Unity, tr("Also for Unity")},
                   {TexturePacking::Godot, tr("Also for Godot")}}),
           tr("Puts maps together in the channels that the engine's materials read."), &S::hasCards);
    addRow({}, check("hasCap", &S::hasCap, tr("Scalp cap")),
           tr("A mesh under the cards, with the roots, the parting and the hairline painted on it."),
           &S::hasCards);

    addRow(tr("Rig"), check("isRigged", &S::isRigged, tr("Skin it to bone chains")),
           tr("The chains are made from the guides, and come after the character's own joints."), &S::isMesh);
    addRow({},
           sideBySide(
               {number("chains", &S::chains, S::chainRange, 160, tr("Chains")),
                number("chainJoints", &S::chainJoints, S::jointRange, S::jointRange.max, tr("Joints each"))}),
           {}, &S::hasRig);
    addRow({}, check("bakesClip", &S::bakesClip, tr("Bake the simulation as a clip")), {}, &S::hasRig);
}

void ExportDialog::addMotionRows() {
    using S = ExportSettings;
    addRow(tr("From"),
           choice("start", &S::start,
                  {{S::Start::Timeline, tr("The start of the timeline, at rest")},
                   {S::Start::Now, tr("The playhead, as simulated now")}}),
           {}, &S::isAnimated);
    addRow(tr("Length"),
           sideBySide({number("seconds", &S::seconds, S::secondsRange, 20, tr("Seconds")),
                       number("fps", &S::fps, S::fpsRange, 120, tr("Frames a second"))}),
           {}, &S::isAnimated);
}

void ExportDialog::addFileRows() {
    using enum ExportSettings::Units;
    m_format->setObjectName("format");
    connect(m_format, &QComboBox::activated, this, [this](int index) {
        setFormat(index);
        showSettings();
    });
    connect(m_path, &PathField::edited, this, &ExportDialog::takePath);
    addFormRow(form(), tr("Format"), m_format);
    addRow(tr("Unit"),
           sideBySide({choice("units", &ExportSettings::units,
                              {{Metres, tr("Metres")},
                               {Centimetres, tr("Centimetres")},
                               {Millimetres, tr("Millimetres")},
                               {Inches, tr("Inches")}}),
                       choice("upAxis", &ExportSettings::upAxis,
                              {{UpAxis::Y, tr("Y up")}, {UpAxis::Z, tr("Z up")}})}),
           {}, &ExportSettings::choosesUnits);
    addFormRow(form(), tr("File"), m_path);
}

int ExportDialog::formatOf(const QString& path) const {
    const auto found = std::ranges::find(m_formats, exportExtension(path).mid(1), &StrandFormat::extension);
    return found == m_formats.end() ? -1 : int(found - m_formats.begin());
}

void ExportDialog::setFormat(int index) {
    m_settings.path.chop(exportExtension(m_settings.path).size());
    m_settings.path += '.' + m_formats[std::size_t(index)].extension;
}

void ExportDialog::takePath() {
    if (m_path->path().isEmpty())
        return;
    const QString typed = m_path->path();
    const QString extension = '.' + m_formats[std::size_t(m_format->currentIndex())].extension;
    m_settings.path = outputPath(exportExtension(typed).isEmpty() ? typed + extension : typed, {},
                                 m_workspace.session().projectPath());
    // The typed file name is the user's latest choice. If this destination lacks its format, switch to a
    // destination that has it.
    for (const Destination other : {Destination::PlainFile, Destination::GameMesh}) {
        if (formatOf(m_settings.path) >= 0)
            break;
        m_settings.destination = other;
        m_formats = m_settings.formats();
        m_destination->setCurrentIndex(int(other));
    }
    showSettings();
}

void ExportDialog::showSettings() {
    m_formats = m_settings.formats();
    // A program that has just been chosen gets the format that it reads best.
    const ExportTarget target = m_settings.target();
    const bool isNewProgram = std::exchange(m_formatTarget, target) != target && target != ExportTarget::Any;
    if (isNewProgram || formatOf(m_settings.path) < 0)
        setFormat(0);
    m_format->clear();
    for (const StrandFormat& format : m_formats)
        m_format->addItem(format.description + " (." + format.extension + ')');
    m_format->setCurrentIndex(formatOf(m_settings.path));
    m_path->setPath(m_settings.path);
    m_advice->setText(adviceFor(m_settings.destination));
    const QString importSettings = importSettingsFor(m_settings);
    m_importSettings->setText(tr("To import it: %1").arg(importSettings));
    form().setRowVisible(m_importSettings, !importSettings.isEmpty());
    for (const auto& [field, isShown] : m_rows)
        form().setRowVisible(field, isShown(m_settings));

    ++m_revision;
    if (m_estimate)
        m_estimate->cancel();
    m_files.reset();
    m_acceptsWhenCounted = false;
    showEstimate(tr("Counting…"), {}, false);
    m_wait.start();
}

void ExportDialog::estimate() {
    if (m_settings.hasCards())
        m_cards.setTriangles(m_settings.triangles);
    const auto work = [this, revision = m_revision, request = exportRequest(m_settings, ExportRun::Dry),
                       &session = m_workspace.session()](const Progress& progress) {
        QString summary;
        QString notes;
        QStringList files;
        try {
            const Reply reply = request.run(session, progress);
            summary = exportSummary(reply, ExportRun::Dry);
            notes = reply.warnings().join('\n');
            files = reply.files();
        } catch (const Error& error) {
            notes = error.message();
        }
        return [this, revision, summary, notes, files] {
            if (revision != m_revision)
                return;
            m_files = files;
            showEstimate(summary.isEmpty() ? tr("This cannot be exported.") : summary, notes,
                         summary.isEmpty());
            // A warning that has only now appeared must be read before anything is written.
            const QStringList shown = std::exchange(m_shownNotes, notes).split('\n');
            const bool hasNews =
                std::ranges::any_of(notes.split('\n', Qt::SkipEmptyParts),
                                    [&](const QString& note) { return !shown.contains(note); });
            if (std::exchange(m_acceptsWhenCounted, false) && !summary.isEmpty() && !hasNews)
                accept();
        };
    };
    m_estimate = m_workspace.start(tr("Counting"), this, work);
}

void ExportDialog::showEstimate(const QString& summary, const QString& notes, bool isRefused) {
    // Use non-breaking spaces, so that the summary wraps only at its separators.
    static const QRegularExpression innerSpace(R"((?<=[^ ·]) (?=[^ ·]))");
    m_summary->setText(isRefused ? summary : QString(summary).replace(innerSpace, QChar(QChar::Nbsp)));
    setTextColor(*m_summary, isRefused ? theme::error : theme::accent);
    m_notes->setText(notes);
    setTextColor(*m_notes, isRefused ? theme::text : theme::warning);
    mainButton().setEnabled(!isRefused);
}

void ExportDialog::reject() {
    m_acceptsWhenCounted = false;
    QDialog::reject();
}

void ExportDialog::accept() {
    if (m_path->path().isEmpty()) {
        m_path->setFocus();
        return;
    }
    // Wait for the dry run, which tells which files will be written and so may be overwritten.
    if (!m_files) {
        m_acceptsWhenCounted = true;
        return;
    }
    const auto taken =
        std::ranges::find_if(*m_files, [](const QString& file) { return QFileInfo::exists(file); });
    confirmOverwrite(this, taken == m_files->end() ? m_settings.path : *taken, [this] {
        rememberFolderOf(m_settings.path);
        if (m_settings.hasCards())
            m_cards.setTriangles(m_settings.triangles);
        Q_EMIT confirmed(m_settings);
        QDialog::accept();
    });
}

} // namespace coif
