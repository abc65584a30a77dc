#pragma once

#include "widgets/model/session/workspace.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace coif {

/// A non-modal message above the viewport. The banner is hidden while it has no message.
class Banner : public QFrame {
    Q_OBJECT

public:
    Banner();

    void present(Severity severity, const QString& message);
    /// A button beside the message; empty for none.
    void offerRemedy(const QString& verb);
    /// Hides the banner if it shows a warning or an error, which a later edit makes out of date.
    void hideWarningOrError();
    /// Empty while hidden.
    QString message() const;

Q_SIGNALS:
    /// The user has closed the banner.
    void dismissed();
    void remedyChosen();

private:
    QLabel* m_icon;
    QLabel* m_text;
    QPushButton* m_remedy;
    Severity m_severity = Severity::Note;
};

} // namespace coif
