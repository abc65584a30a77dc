#pragma once

#include "widgets/dialogs/form_dialog.h"

class QLabel;

namespace coif {

class Toolbox;

/// The language, the way of moving the camera, and the start screen.
class PreferencesDialog : public FormDialog {
    Q_OBJECT

public:
    PreferencesDialog(QWidget* parent, Toolbox& toolbox);

private:
    QLabel* note(const QString& text) const;
    void addLanguage();
    void addNavigation(Toolbox& toolbox);
};

} // namespace coif
