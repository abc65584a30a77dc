#pragma once

#include "widgets/dialogs/form_dialog.h"
#include "widgets/model/requests/requests.h"

class QCheckBox;

namespace coif {

class ChoiceBox;
class NumberField;
class Workspace;

/// Asks how a map's values are encoded in a picture or in vertex colours, then imports or exports the map.
class MapFileDialog : public FormDialog {
    Q_OBJECT

public:
    /// Each asks for the file first.
    static void askToImport(QWidget* parent, Workspace& workspace, const MapName& map);
    static void askToExport(QWidget* parent, Workspace& workspace, const MapName& map);

    void accept() override;

private:
    enum class Way { Import, Export };

    MapFileDialog(QWidget* parent, Workspace& workspace, MapName map, QString path, Way way);
    float highestPainted() const;

    Workspace& m_workspace;
    MapName m_map;
    QString m_path;
    Way m_way;
    ChoiceBox* m_channel;
    NumberField* m_range;
    NumberField* m_size = nullptr;
    QCheckBox* m_subdivide = nullptr;
};

} // namespace coif
