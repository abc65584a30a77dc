#pragma once

#include "widgets/tools/picker.h"

#include <QObject>

#include <memory>

namespace coif {

class Surface;
class ToolView;
class Workspace;

/// Makes pickers for the selected groom. A large mesh takes a while to prepare for rays, so that is done in
/// the background as soon as a mode needs it.
class PickerSource : public QObject {
    Q_OBJECT

public:
    PickerSource(Workspace& workspace, const ToolView& view);

    /// Nothing if the mode cannot work on the selection. Using it may wait for the preparation.
    std::optional<Picker> picker() const;
    /// Also nothing while the preparation runs.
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
