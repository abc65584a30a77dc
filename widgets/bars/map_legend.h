#pragma once

#include "core/model/fields/map_id.h"

#include <QWidget>

namespace coif {

class ToolRouter;
class Workspace;

/// The colours of the map that is being painted, and its value under the pointer.
class MapLegend : public QWidget {
    Q_OBJECT

public:
    MapLegend(const Workspace& workspace, const ToolRouter& tools);

    /// The value under the pointer as it is written. Empty off the skin.
    QString reading() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void read();
    void paintScale(QPainter& painter, const QRect& area) const;

    const Workspace& m_workspace;
    const ToolRouter& m_tools;
    MapId m_map;
    std::optional<float> m_value; ///< For the dye, its opacity.
    QColor m_dye;
};

} // namespace coif
