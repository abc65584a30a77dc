#pragma once

#include <QObject>
#include <QStringList>

class QAction;
class QMenu;

namespace coif {

class Workspace;

/// Selects, hides, locks and deletes the selected groom's guides, for the Tools menu and the options bar.
class GuideActions : public QObject {
    Q_OBJECT

public:
    GuideActions(Workspace& workspace, QMenu& menu);

    /// How many guides are selected and hidden. Empty if none are.
    QString summary() const { return m_summary; }

    QList<QAction*> all; ///< In the order of the menu.
    QAction* selectNone = nullptr;
    QAction* hide = nullptr;
    QAction* isolate = nullptr;
    QAction* showAll = nullptr;
    QAction* lock = nullptr;

Q_SIGNALS:
    void summaryChanged();

private:
    void showState();
    void showSections(const QStringList& names);

    Workspace& m_workspace;
    QMenu* m_sectionMenu = nullptr;
    QStringList m_sections;
    QList<QAction*> m_needGuides;
    QList<QAction*> m_needSelection;
    QString m_summary;
};

} // namespace coif
