#pragma once

#include "widgets/budget/budget_requests.h"

#include <QWidget>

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

/// Runs benchmarks and fits to the budget, over the runs that were kept.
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
    std::vector<Entity> m_fitted; ///< As the latest fit left them.
    bool m_hasTimestamps = true;
    JobButton* m_busy = nullptr; ///< The two would spoil each other's times.

    ChoiceBox* m_shots;
    SizeField* m_size;
    NumberField* m_frames;
    ChoiceBox* m_raster;
    JobButton* m_measure;
    JobButton* m_fit;
    QLabel* m_outcome;
    RunBrowser* m_runs;
};

} // namespace coif
