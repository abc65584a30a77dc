#pragma once

#include <QWidget>

namespace coif {

class Gpu;
class PresetGrid;
class Thumbnails;
class Workspace;

/// Every preset with its picture. One click puts it on the selection.
class PresetBrowser : public QWidget {
    Q_OBJECT

public:
    PresetBrowser(Workspace& workspace, const Gpu& gpu);

    QAction* saveAction() const { return m_save; }
    Thumbnails& thumbnails() const { return *m_thumbnails; }

private:
    QLayout* categoryChips();
    void reload();
    void showSelection();
    void showContextMenu(QPoint position);
    void askForName();
    void save(const QString& name, bool overwrite);
    void remove(const QString& name);

    Workspace& m_workspace;
    PresetGrid* m_grid;
    Thumbnails* m_thumbnails;
    QAction* m_save;
    QStringList m_userPresets;
};

} // namespace coif
