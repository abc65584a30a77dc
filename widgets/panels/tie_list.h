#pragma once

#include "widgets/model/requests/groom_requests.h"

#include <QWidget>

#include <vector>

class QListWidget;
class QListWidgetItem;
class QToolButton;

namespace coif {

class FieldRow;
class Workspace;

/// The selected groom's ties, and the fields of the chosen one.
class TieList : public QWidget {
    Q_OBJECT

public:
    explicit TieList(Workspace& workspace);

    /// What a search for settings should find it by.
    static QString searchWords();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* createButtons();
    void addRows();
    std::span<const Tie> ties() const;
    /// The tie that was chosen last, or else the first. Null if the groom has none.
    const Tie* chosen() const;
    TieName chosenName() const;
    void choose(const QString& name);
    void editAndChoose(const Request& request, const QString& name);
    void rename(QListWidgetItem* item);
    void askForSection(const FieldInfo& field);
    void showTies();

    Workspace& m_workspace;
    QListWidget* m_list;
    QWidget* m_fields;
    std::vector<FieldRow*> m_rows; ///< In the order of the table.
    QToolButton* m_add;
    QToolButton* m_remove;
    QString m_chosen;
};

} // namespace coif
