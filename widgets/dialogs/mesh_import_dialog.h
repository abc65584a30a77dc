#pragma once

#include "widgets/dialogs/import_dialog.h"
#include "widgets/model/edits/import_probe.h"

#include <QPointer>

class QListWidget;

namespace coif {

class NumberField;

class Job;

/// Adds a mesh to the scene at the right size, upright, and with hair if it is a head. Or grows it as hair.
class MeshImportDialog : public ImportDialog {
    Q_OBJECT

public:
    MeshImportDialog(QWidget* parent, Workspace& workspace, const MeshProbe& probe);
    ~MeshImportDialog() override;

    /// For a head that comes with strands of its own.
    void suggestNoPreset();
    /// Makes the dialog replace this entity's mesh instead of adding an entity.
    void replaceMeshOf(const QString& entity);
    /// Offers to grow the mesh as hair on an entity, instead of adding it to the scene.
    void offerAsHair(const HairHost& host);
    void accept() override;

private:
    void guessScale();
    void guessPreset();
    void checkAllParts(Qt::CheckState state);
    void addRealSize();
    void addDeclaredUnit();
    void addRig();
    void addParts();
    void addPresets();
    bool growsAsHair() const;
    void showRowsForUse();
    void choicesChanged() override;
    void probeAgain(const MeshFile& file);
    MeshFile chosenFile() const;
    float chosenScale() const;

    MeshProbe m_probe;
    QString m_replacedEntity;
    QString m_hairHost;
    QCheckBox* m_asHair = nullptr;
    QCheckBox* m_replacesHair = nullptr;
    QCheckBox* m_fit;
    NumberField* m_longestSide = nullptr;
    QLabel* m_unlikelySize = nullptr;
    std::optional<float> m_realSize; ///< The longest side that was typed, which overrides the unit.
    QListWidget* m_parts = nullptr;
    ChoiceBox* m_preset;
    QPointer<Job> m_probing;
    bool m_isScaleChosen = false; ///< The user has set the scale, so automatic guesses must not change it.
    bool m_isPresetChosen = false;
};

} // namespace coif
