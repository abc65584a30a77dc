#pragma once

#include "core/storage/project/presets.h"

#include <QListWidget>

namespace coif {

/// Presets as tiles that fill the width.
class PresetGrid : public QListWidget {
    Q_OBJECT

public:
    PresetGrid();

    void setPresets(const std::vector<Preset>& presets);
    void setPicture(const QString& preset, const QImage& picture);
    /// Outlines the tiles of the presets that the selected groom shows.
    void markCurrentPresets(const QStringList& presets);
    /// With no section, shows all.
    void showSection(std::optional<PresetSection> section);

    /// Null if there is none of that name.
    QListWidgetItem* tileOf(const QString& preset) const;
    static QString presetOf(const QListWidgetItem& tile);

Q_SIGNALS:
    void chosen(const QString& preset);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<PresetSection> m_section;
};

} // namespace coif
