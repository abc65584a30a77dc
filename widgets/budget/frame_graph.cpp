#include "widgets/budget/frame_graph.h"

#include "widgets/budget/figures.h"
#include "widgets/common/theme.h"

#include <QPainter>

#include <cmath>

namespace coif {
namespace {

constexpr std::size_t mostGraphedFrames = 600;
constexpr int barPitch = 3;

/// Rounds up to 1, 2, 3, 4, 6 or 8 times a power of ten. Half of each of these is a round number too.
double roundedUp(double value) {
    const double unit = std::pow(10.0, std::floor(std::log10(value)));
    for (const double factor : {1, 2, 3, 4, 6, 8}) {
        if (factor * unit >= value)
            return factor * unit;
    }
    return 10 * unit;
}

} // namespace

FrameGraph::FrameGraph() {
    setAccessibleName(tr("Frame times"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void FrameGraph::add(const FrameTimes& times) {
    m_frames.push_back(times);
    if (m_frames.size() > mostGraphedFrames)
        m_frames.pop_front();
}

void FrameGraph::setBudget(const Budget& budget) {
    m_budget = budget;
    update();
}

void FrameGraph::setPlaceholder(const QString& text) {
    if (std::exchange(m_placeholder, text) != text)
        update();
}

QSize FrameGraph::sizeHint() const {
    return {200, 200};
}

/// The top of the time axis. A single slow frame, or a budget far above the frames, goes off the top instead
/// of flattening the bars.
double FrameGraph::topMs(std::size_t shown) const {
    std::vector<double> times(shown);
    std::transform(m_frames.end() - std::ptrdiff_t(shown), m_frames.end(), times.begin(),
                   [](const FrameTimes& frame) { return frame.frameMs; });
    const Spread spread = spreadOf(std::move(times));
    const double usual = std::max(std::min(spread.p95, 2 * spread.median), 1e-3);
    return roundedUp(1.1 *
                     (m_budget.milliseconds < 4 * usual ? std::max(usual, m_budget.milliseconds) : usual));
}

void FrameGraph::paintBars(QPainter& painter, const QRectF& plot, std::size_t shown, double top) const {
    const std::array<Pass, passCount> passes = stackedPasses();
    for (std::size_t age = 0; age < shown; ++age) {
        const FrameTimes& frame = m_frames[m_frames.size() - 1 - age];
        const auto paintPart = [&](double from, double to, const QColor& color) {
            const auto heightOf = [&](double ms) {
                return std::round(plot.height() * std::min(ms / top, 1.0));
            };
            painter.fillRect(QRectF(plot.right() - double((age + 1) * barPitch), plot.bottom() - heightOf(to),
                                    barPitch, heightOf(to) - heightOf(from)),
                             color);
        };
        paintPart(0, frame.frameMs, theme::fill);
        double below = 0;
        for (const Pass pass : passes) {
            const double own = frame.passMs[std::size_t(pass)];
            paintPart(below, below + own, passColor(pass));
            below += own;
        }
    }
}

void FrameGraph::paintScale(QPainter& painter, const QRectF& plot, double top) const {
    const auto paintLine = [&](double ms, const QPen& pen) {
        const double y = std::round(plot.bottom() - plot.height() * ms / top);
        painter.setPen(pen);
        painter.drawLine(QLineF(plot.left(), y, plot.right() - 1, y));
        return y;
    };
    for (const double share : {0.0, 0.5, 1.0}) {
        const double y = paintLine(share * top, QColor(255, 255, 255, 28));
        painter.setPen(theme::muted);
        painter.drawText(QRectF(0, y - 20, plot.left() - 5, 40), Qt::AlignRight | Qt::AlignVCenter,
                         locale().toString(share * top));
    }
    if (m_budget.milliseconds > top)
        return;
    paintLine(m_budget.milliseconds, theme::sunken);
    paintLine(m_budget.milliseconds, QPen(theme::text, 1, Qt::DashLine));
}

void FrameGraph::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::sunken);
    painter.drawRoundedRect(rect(), theme::cornerRadius, theme::cornerRadius);
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (m_frames.empty()) {
        painter.setPen(theme::muted);
        painter.drawText(rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
        return;
    }
    const int margin = fontMetrics().height() / 2 + 4;
    const QRectF plot =
        rect().adjusted(fontMetrics().horizontalAdvance("0000") + 10, margin, -theme::margin, -margin);
    const std::size_t shown =
        std::clamp<std::size_t>(std::size_t(std::max(plot.width(), 0.0)) / barPitch, 1, m_frames.size());
    const double top = topMs(shown);
    paintBars(painter, plot, shown, top);
    paintScale(painter, plot, top);
}

} // namespace coif
