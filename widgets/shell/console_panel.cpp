#include "widgets/shell/console_panel.h"

#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/commands/command.h"
#include "core/commands/project_inputs.h"
#include "core/io/disk/files.h"
#include "widgets/controls/basics.h"
#include "widgets/controls/prompts.h"
#include "widgets/model/session/script_run.h"
#include "widgets/model/session/workspace.h"

#include <QAbstractItemView>
#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QCompleter>
#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSplitter>
#include <QStringListModel>
#include <QTextBlock>
#include <QToolButton>

#include <algorithm>
#include <limits>

namespace coif {
namespace {

QFont consoleFont(const QFont& plain) {
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(plain.pointSizeF());
    return fixed;
}

QPlainTextEdit* consolePane(const char* name, const QString& accessibleName) {
    auto* pane = new QPlainTextEdit;
    pane->setObjectName(name);
    pane->setAccessibleName(accessibleName);
    pane->setFont(consoleFont(pane->font()));
    pane->setReadOnly(true);
    pane->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    pane->setUndoRedoEnabled(false);
    pane->setTabChangesFocus(true);
    pane->setMinimumSize(80, 2 * pane->fontMetrics().height());
    return pane;
}

QString scriptFilter() {
    return ConsolePanel::tr("Scripts (*.txt)") + ";;" + Text::tr("All files (*)");
}

} // namespace

ConsolePanel::ConsolePanel(Workspace& workspace)
    : m_workspace(workspace), m_log(consolePane("consoleLog", tr("The script so far"))),
      m_answer(consolePane("consoleAnswer", tr("Reply"))), m_input(new QLineEdit) {
    m_log->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_log->setPlaceholderText(tr("Each edit appears here as the command that it ran."));
    m_answer->hide();
    m_input->setObjectName("consoleInput");
    m_input->setAccessibleName(tr("Command"));
    m_input->setPlaceholderText(tr("Type a command, such as %1").arg("groom_list"));
    m_input->setStatusTip(tr("Enter runs it  ·  Up and Down recall earlier commands"));
    m_input->setFont(m_log->font());
    m_input->setMaxLength(std::numeric_limits<int>::max());
    m_input->setCompleter(new QCompleter(new QStringListModel(this), this));
    m_input->installEventFilter(this);
    m_input->completer()->popup()->installEventFilter(this);
    setFocusProxy(m_input);

    auto* panes = new QSplitter;
    panes->setChildrenCollapsible(false);
    panes->setHandleWidth(6);
    panes->addWidget(m_log);
    panes->addWidget(m_answer);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 6, 6);
    layout->setSpacing(4);
    layout->addWidget(panes, 1);
    layout->addWidget(m_input);
    addScriptActions();

    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds(100));
    m_delay.callOnTimeout(this, &ConsolePanel::showScript);
    const auto showSoon = [this] {
        if (isVisible() && !m_delay.isActive())
            m_delay.start();
    };
    connect(&workspace, &Workspace::changed, this, showSoon);
    // An export or a capture changes the script and nothing else.
    connect(&workspace, &Workspace::jobStarted, this,
            [this, showSoon](const Job* job) { connect(job, &Job::ended, this, showSoon); });
    connect(&workspace, &Workspace::edited, m_answer, &QWidget::hide);
    connect(m_input, &QLineEdit::textChanged, this, &ConsolePanel::showHelp);
}

void ConsolePanel::addScriptActions() {
    const auto add = [this](const char* name, const QString& text, const char* icon, auto slot) {
        QAction* action = named(name, new QAction(theme::icon(icon), text, this));
        action->setIconVisibleInMenu(false);
        connect(action, &QAction::triggered, this, slot);
        return action;
    };
    m_runFile = add("runScript", tr("R&un Script…"), "play", [this] {
        askForFile(window(), {tr("Run Script"), scriptFilter()}, {},
                   [this](const QString& path) { run([path] { return readFile(path); }, [] {}); });
    });
    m_copy = add("copyScript", tr("Copy as Script"), "copy",
                 [this] { QGuiApplication::clipboard()->setText(QString::fromUtf8(script())); });
    m_save = add("saveScript", tr("Save as S&cript…"), "save", [this] {
        askForFile(window(), {tr("Save as Script"), scriptFilter(), FileUse::Write, "txt"}, {},
                   [this](const QString& path) {
                       m_workspace.start(
                           tr("Saving"), this, [this, path, text = script()](const Progress& progress) {
                               writeFileAtomically(path, projectInputs(m_workspace.session(), progress),
                                                   text);
                               return [this, path] {
                                   m_workspace.announce(Severity::Done,
                                                        tr("Saved %1").arg(QDir::toNativeSeparators(path)));
                               };
                           });
                   });
    });
}

QList<QWidget*> ConsolePanel::createButtons() {
    return {actionButton(m_runFile), actionButton(m_copy), actionButton(m_save)};
}

QByteArray ConsolePanel::script() const {
    return m_workspace.session().script().join('\n') + '\n';
}

void ConsolePanel::offer(const QString& command) {
    m_input->setText(command + " {}");
    m_input->setFocus();
    m_input->cursorBackward(false);
}

void ConsolePanel::showEvent(QShowEvent*) {
    QStringList names;
    for (const auto& command : m_workspace.session().commands())
        names.append(command->name);
    names.sort();
    static_cast<QStringListModel*>(m_input->completer()->model())->setStringList(names);
    showScript();
}

void ConsolePanel::showScript() {
    const QByteArrayList lines = m_workspace.session().script();
    if (lines == m_shown)
        return;
    // Rewrite only the lines that changed at the end, which keeps a selection and is quick in a long script.
    const auto kept = int(std::ranges::mismatch(lines, std::as_const(m_shown)).in1 - lines.begin());
    QTextCursor cursor(m_log->document());
    if (kept > 0) {
        cursor.setPosition(m_log->document()->findBlockByNumber(kept - 1).position());
        cursor.movePosition(QTextCursor::EndOfBlock);
    }
    cursor.movePosition(QTextCursor::End, QTextCursor::KeepAnchor);
    const QString rest = QString::fromUtf8(lines.sliced(kept).join('\n'));
    cursor.insertText(kept > 0 && !rest.isEmpty() ? '\n' + rest : rest);
    m_shown = lines;
    m_log->verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
    m_log->horizontalScrollBar()->setValue(0);
}

void ConsolePanel::showHelp() {
    const QString name = m_input->text().section(' ', 0, 0, QString::SectionSkipEmpty);
    for (const auto& command : m_workspace.session().commands()) {
        if (command->name == name)
            showAnswer((command->help + "\n\n" + namesOf(command->arguments).join(", ")).trimmed());
    }
}

void ConsolePanel::showAnswer(const QString& text, const QString& failure) {
    m_answer->clear();
    QTextCursor cursor(m_answer->document());
    QTextCharFormat format;
    format.setForeground(theme::muted);
    cursor.insertText(text.isEmpty() || failure.isEmpty() ? text : text + '\n', format);
    format.setForeground(theme::error);
    cursor.insertText(failure, format);
    m_answer->show();
    m_answer->moveCursor(failure.isEmpty() ? QTextCursor::Start : QTextCursor::End);
}

bool ConsolePanel::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (watched == m_input && (key == Qt::Key_Up || key == Qt::Key_Down)) {
        recall(key == Qt::Key_Up ? -1 : 1);
        return true;
    }
    // The completion popup gets the keys while it shows, but should take Enter only once an item is chosen.
    QAbstractItemView* completions = m_input->completer()->popup();
    if ((key != Qt::Key_Return && key != Qt::Key_Enter) ||
        (watched == completions && completions->currentIndex().isValid()))
        return false;
    completions->hide();
    submit();
    return true;
}

void ConsolePanel::recall(int step) {
    if (m_recalled == m_typed.size() - 1)
        m_typed.last() = m_input->text();
    m_recalled = std::clamp<qsizetype>(m_recalled + step, 0, m_typed.size() - 1);
    m_input->setText(m_typed[m_recalled]);
}

void ConsolePanel::submit() {
    const QString text = m_input->text();
    if (text.trimmed().isEmpty() || m_input->isReadOnly())
        return;
    m_typed.last() = text;
    m_recalled = m_typed.size();
    m_typed.append(QString());
    // A refused line stays in the input, so that the user can fix it.
    run([text] { return text.toUtf8(); }, [this] { m_input->clear(); });
}

void ConsolePanel::run(const std::function<QByteArray()>& readScript, const std::function<void()>& done) {
    const auto setBusy = [this](bool isBusy) {
        m_input->setReadOnly(isBusy);
        m_runFile->setEnabled(!isBusy);
    };
    const auto work = [this, readScript, done, &queue = m_workspace.queue()](const Progress& progress) {
        return [this, done, outcome = runScriptText(queue, readScript(), progress)] {
            showAnswer(outcome.replies.join('\n'), outcome.failure);
            if (outcome.failure.isEmpty())
                done();
            Q_EMIT answered();
        };
    };
    const auto start = [this, work, setBusy] {
        const Job* job =
            m_workspace.queue().tieToProject(m_workspace.start(tr("Running commands"), this, work));
        connect(job, &Job::ended, this, [this, setBusy] {
            setBusy(false);
            // Refresh even if the document is unchanged, since a command may have saved a preset, for
            // example.
            m_workspace.refresh();
        });
    };
    setBusy(true);
    m_workspace.queue().whenIdle(this, start, [setBusy] { setBusy(false); });
}

} // namespace coif
