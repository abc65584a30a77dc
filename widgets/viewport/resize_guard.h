#pragma once

#include "render/resize_lock.h"

#include <QEvent>
#include <QObject>

namespace coif {

/// Makes a window container hold resizeLock() while it moves or resizes its window. The container owns the
/// guard.
class ResizeGuard : public QObject {
public:
    explicit ResizeGuard(QObject* container) : QObject(container) { container->installEventFilter(this); }

protected:
    bool eventFilter(QObject* container, QEvent* event) override {
        if (event->type() != QEvent::Resize && event->type() != QEvent::Move)
            return false;
        const std::scoped_lock lock(resizeLock());
        container->event(event);
        return true;
    }
};

} // namespace coif
