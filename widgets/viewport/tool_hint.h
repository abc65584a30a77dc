#pragma once

#include <QObject>

class QAction;

namespace coif {

class ToolRouter;
class Workspace;

/// What the pointer and the keys do in the viewport now, or why they do nothing.
class ToolHint : public QObject {
    Q_OBJECT

public:
    /// The actions whose shortcuts the hint names.
    struct Actions {
        const QAction* smaller;
        const QAction* larger;
        const QAction* setKey;
    };

    ToolHint(const Workspace& workspace, const ToolRouter& router, const Actions& actions, QObject* parent);

    QString text() const { return m_text; }

Q_SIGNALS:
    void changed();

private:
    void update();
    QString obstacle() const;
    QStringList toolParts() const;
    QStringList brushParts() const;
    QStringList paintParts() const;
    QStringList guideParts() const;
    QStringList tieParts() const;
    QStringList cameraParts() const;
    QStringList heldKeyParts() const;
    QString sizingPart() const;

    const Workspace& m_workspace;
    const ToolRouter& m_router;
    Actions m_actions;
    QString m_text;
};

} // namespace coif
