#pragma once

#include "widgets/model/requests/studio_requests.h"

#include <QWidget>

#include <functional>

class QFormLayout;
class QLabel;
class QPushButton;

namespace coif {

class ChoiceBox;
class JobButton;
class NumberField;
class PathField;
class Workspace;

/// The capture panel's rows for an animation, and the button that records it in the background.
class RecordForm : public QWidget {
    Q_OBJECT
public:
    /// `request` makes the command from these rows and the panel's own.
    using MakeRequest = std::function<Request(int samples, const RecordOptions& motion, const QString& path)>;

    RecordForm(Workspace& workspace, bool isSoftware, MakeRequest request);

Q_SIGNALS:
    /// Emitted just before recording starts from the current playhead and hair pose.
    void starting(bool rewinds);

private:
    void setUpFormat();
    QString suffix() const;
    RecordOptions options() const;
    double usualSeconds() const;
    void showLength();
    void record(const QString& path);

    Workspace& m_workspace;
    MakeRequest m_request;
    QFormLayout* m_form;
    ChoiceBox* m_motion;
    ChoiceBox* m_start;
    NumberField* m_seconds;
    NumberField* m_fps;
    NumberField* m_samples;
    ChoiceBox* m_format;
    PathField* m_path;
    JobButton* m_button;
    QLabel* m_note;
    QPushButton* m_open;
    QString m_latest;            ///< The latest video, or the folder of the latest sequence.
    bool m_hasOwnLength = false; ///< The user has set the length; otherwise it follows the timeline's.
};

} // namespace coif
