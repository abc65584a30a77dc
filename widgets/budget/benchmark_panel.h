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

/// A budget, and what the scene costs on the GPU against it: live, and in runs.
class BenchmarkPanel : public QWidget {
    Q_OBJECT

public:
    BenchmarkPanel(Workspace& workspace, Viewport& viewport, const Gpu& gpu);

Q_SIGNALS:
    /// Whatever else uses the device should wait until `job` ends.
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
