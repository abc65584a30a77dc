#pragma once

#include "widgets/controls/number_format.h"
#include "widgets/dialogs/form_dialog.h"
#include "widgets/model/requests/export_settings.h"

#include <QPointer>
#include <QTimer>

#include <functional>
#include <optional>
#include <utility>
#include <vector>

class QCheckBox;
class QLabel;

namespace coif {

class CardsDisplay;
class ChoiceBox;
class Job;
class NumberField;
class PathField;
class Workspace;

/// Asks for the destination of the selected entity's hair, and shows only the options for that destination. A
/// dry run in the background shows what would be written, or why the export would be refused.
class ExportDialog : public FormDialog {
    Q_OBJECT
public:
    /// A groom must be selected. `last` is this project's latest export.
    ExportDialog(QWidget* parent, Workspace& workspace, CardsDisplay& cards,
                 const std::optional<ExportSettings>& last);
    ~ExportDialog() override;

    void accept() override;
    void reject() override;

Q_SIGNALS:
    void confirmed(const coif::ExportSettings& settings);

private:
    using Condition = std::function<bool(const ExportSettings&)>;
    template <class T>
    using Options = std::vector<std::pair<T, QString>>;

    template <class T>
    ChoiceBox* choice(const char* name, T ExportSettings::* member, const Options<T>& options);
    template <class T>
    NumberField* number(const char* name, T ExportSettings::* member, Range range, double usualMost,
                        const QString& caption = {});
    QCheckBox* check(const char* name, bool ExportSettings::* member, const QString& text);
    void addRow(const QString& label, QWidget* field, const QString& help, Condition isShown);

    void addSourceRows();
    void addPoseRows();
    void addStrandRows();
    void addMeshRows();
    QWidget* createBudgetRow();
    void addWidthsRow();
    void addMotionRows();
    void addFileRows();

    /// Of the formats that are on offer, the index of the one that the path names, or -1.
    int formatOf(const QString& path) const;
    void setFormat(int index);
    void takePath();
    void showSettings();
    void estimate();
    void showEstimate(const QString& summary, const QString& notes, bool isRefused);

    Workspace& m_workspace;
    CardsDisplay& m_cards;
    ExportSettings m_settings;
    std::vector<StrandFormat> m_formats;
    std::vector<std::pair<QWidget*, Condition>> m_rows;
    ChoiceBox* m_destination = nullptr;
    QLabel* m_advice;
    QLabel* m_importSettings;
    ExportTarget m_formatTarget; ///< The target that the current format was picked for.
    ChoiceBox* m_format;
    PathField* m_path;
    QLabel* m_summary;
    QLabel* m_notes;
    QTimer m_wait;
    QPointer<Job> m_estimate;
    /// The files that the export would write. Unset until the dry run has finished.
    std::optional<QStringList> m_files;
    QString m_shownNotes; ///< The warnings of the latest finished dry run.
    bool m_acceptsWhenCounted = false;
    uint64_t m_revision = 0;
};

} // namespace coif
