#pragma once

#include "widgets/dialogs/import_dialog.h"
#include "widgets/model/edits/import_probe.h"

namespace coif {

/// Adds a strand file to the scene as a groom, on an entity or by itself.
class StrandImportDialog : public ImportDialog {
    Q_OBJECT

public:
    StrandImportDialog(QWidget* parent, Workspace& workspace, const StrandProbe& probe);

    void accept() override;

private:
    /// Strands share the scale of the entity that they are put on.
    float entityScale() const;
    /// Null if the strands go on a new entity.
    const Entity* chosenEntity() const;
    void takeEntity();
    void guessUnit();
    /// Measures in the background how well the roots would attach to the chosen mesh with each unit and up
    /// axis.
    void measureFits();
    void takeFits(const StrandFits& fits);
    /// What importScale and importZUp must be for that unit and axis.
    StrandPlacement placementFor(float metres, UpAxis axis) const;
    /// Whether the groom must place the strands automatically, because no importScale can express the
    /// placement that was found.
    bool needsAutomaticPlacement() const;
    /// Null until it has been measured.
    const RootFit* chosenFit() const;
    void showFit();
    void choicesChanged() override;

    StrandProbe m_probe;
    ChoiceBox* m_entity;
    QCheckBox* m_asGuides;
    QCheckBox* m_replacesHair;
    QLabel* m_binding;
    std::optional<StrandFits> m_fits;
    bool m_isChosenByHand = false;
};

} // namespace coif
