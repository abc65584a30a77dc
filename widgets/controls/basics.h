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

/// One line of plain text that gives way when space is short.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const QString& text = {}, const QColor& color = theme::muted);
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A combo box that leaves the wheel to the panel that it scrolls in.
class ChoiceBox : public QComboBox {
public:
    ChoiceBox();

protected:
    void wheelEvent(QWheelEvent* event) override;
};

/// Never rich text, since it may show names and paths.
QLabel* plainLabel(const QString& text = {}, const QColor& color = theme::muted);
QLabel* wrappedLabel(const QString& text = {}, const QColor& color = theme::muted);
void setTextColor(QLabel& label, const QColor& color);

/// A tooltip that shows `text` as it is, wrapped.
QString plainToolTip(const QString& text);
/// For menus and buttons, which would take an ampersand in `text` for a mnemonic.
QString menuText(QString text);
QString withoutMnemonic(QString text);

QToolButton* iconButton(const char* icon, const QString& name);
/// It starts hidden, and keeps its place in the row while it is.
QToolButton* resetButton(const QString& name);
QToolButton* actionButton(QAction* action);
/// A menu's action needs a name of its own, for the command search and for the user's keys.
QAction* named(const QString& name, QAction* action);
QString keyText(const QList<QKeySequence>& keys);
/// Names it after an icon for its buttons, and gives it a tooltip with its name, its present key and `help`.
void describeAction(QAction& action, const char* icon, const QString& help = {});
/// Only the tooltip.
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
