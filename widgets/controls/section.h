#pragma once

#include <QWidget>

class QPushButton;

namespace coif {

/// A heading that collapses the widget under it. The collapsed state is stored in the settings under `key`.
class Section : public QWidget {
public:
    Section(const QString& title, const QString& key, QWidget* body, bool startsOpen = true);

    /// Shows the body whether folded or not, as for the results of a search.
    void setHeldOpen(bool held);

private:
    void showState();

    QPushButton* m_header;
    QWidget* m_body;
    bool m_isOpen;
    bool m_isHeldOpen = false;
};

} // namespace coif
