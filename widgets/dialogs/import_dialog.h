#pragma once

#include "core/base/math.h"
#include "core/model/mesh/mesh_source.h"
#include "widgets/dialogs/form_dialog.h"

class QCheckBox;
class QLabel;

namespace coif {

class ChoiceBox;
class Workspace;

/// What importing a mesh and importing strands share: the size that results, the unit and the up axis.
class ImportDialog : public FormDialog {
    Q_OBJECT

protected:
    ImportDialog(QWidget* parent, Workspace& workspace, const QString& title, const QString& path);

    /// Called when the unit or the axis changes.
    virtual void choicesChanged() = 0;

    float unitMetres() const;
    void setUnitMetres(float metres);
    UpAxis upAxis() const;
    void setUpAxis(UpAxis axis);
    bool replacesBust() const;

    void showSize(vec3 metres, const QString& contents);
    /// Adds a last row that offers to replace the bust, if the scene holds only the bust.
    void offerToReplaceBust();

    Workspace& m_workspace;
    ChoiceBox* m_unit;
    QCheckBox* m_replace = nullptr;

private:
    QLabel* m_size;
    QLabel* m_contents;
    ChoiceBox* m_upAxis;
};

} // namespace coif
