#pragma once

#include "core/model/fields/modifier.h"

#include <QListWidget>

#include <functional>
#include <optional>

namespace coif {

/// Whether a modifier's effect is seen, or why not.
enum class ModifierState { Shown, Solo, Off, HiddenBySolo };

/// Whether any modifier is both on and solo.
bool hasSolo(std::span<const Modifier> stack);
ModifierState stateOf(std::span<const Modifier> stack, std::size_t index);

/// A stack's modifiers, one a row, to choose, drag, rename and switch. It only asks for changes.
class ModifierList : public QListWidget {
    Q_OBJECT

public:
    enum class Switch { Solo, Enabled };

    ModifierList();

    void setStack(std::span<const Modifier> stack);
    /// In the viewport.
    static QRect switchRect(const QRect& row, Switch which);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void toggleWanted(int row, coif::ModifierList::Switch which);
    /// `to` is the row that it should end up in.
    void moveWanted(int row, int to);
    void renameWanted(const QString& from, const QString& to);
    void duplicateWanted();
    void deleteWanted();

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct RowDrag {
        int row = 0;
        int startY = 0;
        std::optional<int> gap; ///< The row that it would be put before, once the pointer has moved.
    };

    /// What the key does to the current row; empty if it is not one of the list's own.
    std::function<void()> actionOf(const QKeyEvent& event);
    std::optional<Switch> switchAt(QPoint position) const;
    void endDrag();

    std::optional<RowDrag> m_drag;
};

} // namespace coif
