#pragma once

#include "widgets/common/theme.h"

#include <QComboBox>
#include <QLabel>

class QAction;
class QFormLayout;
class QLineEdit;
class QScrollArea;
class QToolButton;

namespace coif {

/// One line of plain text that is elided when space is short.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const QString& text = {}, const QColor& color = theme::muted);
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A label of a fixed size, which draws a long text smaller before it elides it.
class FittedLabel : public ElidedLabel {
public:
    using ElidedLabel::ElidedLabel;

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A combo box that ignores the mouse wheel, so that the wheel scrolls the panel around it. A long choice is
/// fitted to the box, and whole in the list.
class ChoiceBox : public QComboBox {
public:
    ChoiceBox();

    /// Where the present choice is written.
    QRect textRect() const;
    void showPopup() override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
};

/// A label that never interprets rich text, since it may show users' names and paths.
QLabel* plainLabel(const QString& text = {}, const QColor& color = theme::muted);
QLabel* wrappedLabel(const QString& text = {}, const QColor& color = theme::muted);
void setTextColor(QLabel& label, const QColor& color);

/// A tooltip that shows `text` as it is, wrapped.
QString plainToolTip(const QString& text);
/// Escapes ampersands, which menus and buttons would take for mnemonics.
QString menuText(QString text);
QString withoutMnemonic(QString text);

QToolButton* iconButton(const char* icon, const QString& name);
/// The button starts hidden, and keeps its space in the row while hidden.
QToolButton* resetButton(const QString& name);
QToolButton* actionButton(QAction* action);
/// Sets the action's object name, which the command search and custom shortcuts need to be unique.
QAction* named(const QString& name, QAction* action);
QString keyText(const QList<QKeySequence>& keys);
/// Gives the action an icon for its buttons, an object name made from the icon's, and a tooltip with its
/// text, its current shortcut and `help`.
void describeAction(QAction& action, const char* icon, const QString& help = {});
/// Sets the same tooltip as describeAction(), and nothing else.
void explainAction(QAction& action, const QString& help = {});

QLineEdit* searchField(const QString& purpose);
bool hasEveryWord(const QString& text, const QStringList& words);

/// Labels on the left and fields that fill the rest, spaced alike in every panel and on every platform.
QFormLayout* formLayout(QWidget* parent = nullptr);
void addFormRow(QFormLayout& form, const QString& label, QWidget* field);
/// Gives all the forms within a panel one width of labels.
void alignFormLabels(QWidget& panel);

/// Side by side, sharing the width.
QWidget* sideBySide(std::initializer_list<QWidget*> widgets);
QScrollArea* verticalScroller(QWidget* content);

/// Sets a property that the style sheet selects on.
void setStyleFlag(QWidget& widget, const char* name, bool on);

} // namespace coif
