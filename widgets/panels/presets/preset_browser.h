#pragma once

#include "core/storage/project/presets.h"

#include <QWidget>

class QCheckBox;

namespace coif {

class Gpu;
class PresetGrid;
class Thumbnails;
class Workspace;
struct GroomName;

/// Every preset with its picture. One click puts it on the selection.
class PresetBrowser : public QWidget {
    Q_OBJECT

public:
    PresetBrowser(Workspace& workspace, const Gpu& gpu);

    QAction* saveAction() const { return m_save; }
    QAction* saveAllAction() const { return m_saveAll; }
    Thumbnails& thumbnails() const { return *m_thumbnails; }
    const std::vector<Preset>& presets() const { return m_presets; }
    void wear(const QString& name);

private:
    QLayout* sectionChips();
    void reload();
    void showSelection();
    void showContextMenu(QPoint position);
    void askForName(const GroomName& groom);
    void save(const GroomName& groom, const QString& name, bool overwrite);
    void remove(const QString& name);

    Workspace& m_workspace;
    PresetGrid* m_grid;
    Thumbnails* m_thumbnails;
    QAction* m_save;
    QAction* m_saveAll;
    QCheckBox* m_keepWork;
    std::vector<Preset> m_presets;
    QStringList m_userPresets;
};

} // namespace coif
