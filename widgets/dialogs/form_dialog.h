#pragma once

#include <QDialog>

class QFormLayout;
class QPushButton;

namespace coif {

/// A heading, a form, Cancel and a button named for what it does. It deletes itself when closed.
class FormDialog : public QDialog {
protected:
    FormDialog(QWidget* parent, const QString& title, const QString& heading, const QString& verb);

    QFormLayout& form() const { return *m_form; }
    int lineWidth() const { return 58 * fontMetrics().horizontalAdvance('x'); }
    QPushButton& mainButton() const { return *m_mainButton; }

private:
    QFormLayout* m_form;
    QPushButton* m_mainButton;
};

} // namespace coif
