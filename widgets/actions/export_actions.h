#pragma once

#include "widgets/model/requests/export_settings.h"

#include <QObject>

#include <optional>

class QMenu;

namespace coif {

class CardsDisplay;
class Workspace;

/// Export and Export Again, which repeats the open project's last export.
class ExportActions : public QObject {
    Q_OBJECT

public:
    /// Appends both actions to `menu`.
    ExportActions(QWidget& window, Workspace& workspace, CardsDisplay& cards, QMenu& menu);

    /// Call this after the project is saved. `formerPath` is the project's path before the save, or empty.
    void projectWasSaved(const QString& formerPath);

private:
    void showDialog();
    void exportAs(const ExportSettings& settings);

    QWidget& m_window;
    Workspace& m_workspace;
    CardsDisplay& m_cards;
    std::optional<ExportSettings> m_last;
};

} // namespace coif
