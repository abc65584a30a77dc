#pragma once

#include "widgets/tools/picker.h"

#include <QObject>

#include <memory>

namespace coif {

class Surface;
class ToolView;
class Workspace;

/// Makes pickers for the selected groom. Building the ray-casting tree of a large mesh is slow, so that
/// starts in the background as soon as a mode needs picking.
class PickerSource : public QObject {
    Q_OBJECT

public:
    PickerSource(Workspace& workspace, const ToolView& view);

    /// Nothing if the mode cannot work on the selection. Using the picker may block until the tree is built.
    std::optional<Picker> picker() const;
    /// Like picker(), but also returns nothing while the tree is being built.
    std::optional<Picker> readyPicker() const;

Q_SIGNALS:
    void prepared();

private:
    void prepare();

    Workspace& m_workspace;
    const ToolView& m_view;
    std::weak_ptr<const Surface> m_preparing;
    std::weak_ptr<const Surface> m_prepared;
};

} // namespace coif
