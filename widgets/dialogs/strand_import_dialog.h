#pragma once

#include "widgets/dialogs/import_dialog.h"
#include "widgets/model/import_probe.h"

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
    void guessUnit();
    void choicesChanged() override;

    StrandProbe m_probe;
    ChoiceBox* m_entity;
    QCheckBox* m_asGuides;
};

} // namespace coif
