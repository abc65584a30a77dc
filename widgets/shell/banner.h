#pragma once

#include "widgets/model/session/workspace.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace coif {

/// A message above the viewport that blocks nothing. It is hidden while it has none.
class Banner : public QFrame {
    Q_OBJECT

public:
    Banner();

    void present(Severity severity, const QString& message);
    /// A button beside the message; empty for none.
    void offerRemedy(const QString& verb);
    /// Hides a warning or an error, which the next edit makes old news.
    void retireComplaint();
    /// Empty while hidden.
    QString message() const;

Q_SIGNALS:
    /// By the user.
    void dismissed();
    void remedyChosen();

private:
    QLabel* m_icon;
    QLabel* m_text;
    QPushButton* m_remedy;
    Severity m_severity = Severity::Note;
};

} // namespace coif
