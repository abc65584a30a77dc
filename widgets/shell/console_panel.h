#pragma once

#include <QByteArrayList>
#include <QTimer>
#include <QWidget>

#include <functional>

class QLineEdit;
class QPlainTextEdit;

namespace coif {

class Workspace;

/// The script that makes the present scene, and a line to type commands in.
class ConsolePanel : public QWidget {
    Q_OBJECT

public:
    explicit ConsolePanel(Workspace& workspace);

    /// For the dock's title bar.
    QList<QWidget*> createButtons();
    /// Puts the command in the input, with the cursor where its arguments go.
    void offer(const QString& command);

    QAction* runFileAction() const { return m_runFile; }
    QAction* saveAction() const { return m_save; }
    QAction* copyAction() const { return m_copy; }

Q_SIGNALS:
    /// The console has new output, and may need to be brought into view.
    void answered();

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addScriptActions();
    QByteArray script() const;
    void showScript();
    void showHelp();
    void showAnswer(const QString& text, const QString& failure = {});
    void submit();
    void run(const std::function<QByteArray()>& readScript, const std::function<void()>& done);
    void recall(int step);

    Workspace& m_workspace;
    QPlainTextEdit* m_log;
    QPlainTextEdit* m_answer;
    QLineEdit* m_input;
    QAction* m_runFile = nullptr;
    QAction* m_save = nullptr;
    QAction* m_copy = nullptr;

    QTimer m_delay;
    QByteArrayList m_shown;
    QStringList m_typed{QString()}; ///< The input history. The last entry is the line being typed.
    qsizetype m_recalled = 0;
};

} // namespace coif
