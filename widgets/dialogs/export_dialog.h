#pragma once

#include "core/io/strand_files.h"
#include "widgets/dialogs/form_dialog.h"

namespace coif {

class ChoiceBox;
class PathField;
class Workspace;

/// Writes the selected groom, or all of its entity's, to a strand file in the background.
class ExportDialog : public FormDialog {
    Q_OBJECT

public:
    /// A groom must be selected.
    ExportDialog(QWidget* parent, Workspace& workspace);

    void accept() override;

private:
    /// Its index, or -1.
    int formatOf(const QString& path) const;
    void takeFormatFromPath();
    void giveFormatToPath();
    void write(const QString& path);

    Workspace& m_workspace;
    std::vector<StrandFormat> m_formats;
    ChoiceBox* m_grooms;
    ChoiceBox* m_pose;
    ChoiceBox* m_format;
    PathField* m_path;
};

} // namespace coif
