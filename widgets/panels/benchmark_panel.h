#pragma once

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace coif {

class ChoiceBox;
class Gpu;
class JobButton;
class NumberField;
class SizeField;
class Viewport;
class Workspace;
struct BenchmarkReply;

/// Measures what the viewport's view costs on the GPU.
class BenchmarkPanel : public QWidget {
    Q_OBJECT

public:
    BenchmarkPanel(Workspace& workspace, Viewport& viewport, const Gpu& gpu);

Q_SIGNALS:
    /// Whatever else uses the device should wait until `job` ends.
    void measuring(QObject* job);

private:
    void measure();
    void showResult(const BenchmarkReply& result);

    Workspace& m_workspace;
    Viewport& m_viewport;
    bool m_isSoftware;
    SizeField* m_size;
    NumberField* m_frames;
    ChoiceBox* m_raster;
    JobButton* m_button;
    QLabel* m_caption;
    QTreeWidget* m_table;
};

} // namespace coif
