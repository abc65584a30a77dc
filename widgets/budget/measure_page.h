#pragma once

#include "widgets/budget/budget_requests.h"

#include <QWidget>

class QCheckBox;
class QLabel;

namespace coif {

class ChoiceBox;
class Job;
class JobButton;
class NumberField;
class RunBrowser;
class SizeField;
class Viewport;
class Workspace;

/// Buttons that run a benchmark or fit the scene to the budget, above the list of stored runs.
class MeasurePage : public QWidget {
    Q_OBJECT

public:
    MeasurePage(Workspace& workspace, Viewport& viewport, bool isSoftware);

    void setBudget(const Budget& budget);

Q_SIGNALS:
    void measuring(QObject* job);

private:
    MeasureOptions options() const;
    void measure();
    void fit();
    void watch(Job* job, JobButton* button);
    void showFit(const FitReply& fit);
    void enableButtons();

    Workspace& m_workspace;
    Viewport& m_viewport;
    Budget m_budget;
    std::vector<Entity> m_fitted; ///< The entities as the latest fit to the budget left them.
    bool m_hasTimestamps = true;
    /// The button whose job is running. A benchmark and a fit at once would distort each other's timings.
    JobButton* m_busy = nullptr;

    ChoiceBox* m_shots;
    SizeField* m_size;
    NumberField* m_frames;
    ChoiceBox* m_raster;
    QCheckBox* m_cards;
    QCheckBox* m_modifiers;
    JobButton* m_measure;
    JobButton* m_fit;
    QLabel* m_outcome;
    RunBrowser* m_runs;
};

} // namespace coif
