#pragma once

#include <QWidget>

namespace coif {

class ChoiceBox;
class Gpu;
class LivePage;
class MeasurePage;
class NumberField;
class Viewport;
class Workspace;

/// Compares the scene's GPU cost with a budget, both live and in benchmark runs.
class BenchmarkPanel : public QWidget {
    Q_OBJECT

public:
    BenchmarkPanel(Workspace& workspace, Viewport& viewport, const Gpu& gpu);

Q_SIGNALS:
    /// A measurement has started. Other users of the GPU should pause until `job` ends.
    void measuring(QObject* job);

private:
    QWidget* createBudgetRow(bool isSoftware);
    void applyBudget();

    NumberField* m_budget;
    ChoiceBox* m_scope;
    LivePage* m_live;
    MeasurePage* m_measure;
};

} // namespace coif
