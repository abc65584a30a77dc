#include "widgets/tools/tool_hint.h"

#include "core/base/error.h"
#include "widgets/model/workspace.h"
#include "widgets/tools/grab_tool.h"

namespace coif {

QString toolHint(const Workspace& workspace) {
    const ToolSettings& settings = workspace.toolbox().settings();
    if (settings.mode == ToolMode::View)
        return Text::tr(
            "Drag to orbit  ·  Right-drag to pan  ·  Scroll to zoom  ·  Ctrl-drag to move the sun");
    if (settings.mode == ToolMode::Move && !workspace.selectedEntity())
        return Text::tr("There is nothing to move. Add a mesh, or drop one on the window.");
    if (settings.mode == ToolMode::Move)
        return Text::tr("Drag an arrow or the dot to move, a ring to turn  ·  Ctrl snaps  ·  K sets a key  · "
                        " Escape takes it back");
    if (settings.mode == ToolMode::Grab)
        return hasLiveHair(workspace)
                   ? Text::tr("Drag the hair to tug it  ·  [ and ] size the hand  ·  Alt-drag orbits")
                   : Text::tr("No hair is simulated. Turn on Simulate in a groom's Motion settings.");
    const Groom* groom = workspace.selectedGroom();
    if (!groom)
        return Text::tr("There is no groom to work on. Select one, or choose Add › Groom to Paint.");
    if (settings.mode != ToolMode::Comb && groom->fields.showsSource())
        return Text::tr("Strands from a file can only be combed. Use them as guides to paint or part them.");

    QStringList parts;
    if (settings.mode == ToolMode::Part) {
        parts = {Text::tr("Drag along the scalp to part the hair"), Text::tr("Shift draws straight"),
                 Text::tr("Ctrl-click removes")};
    } else {
        const BrushEntry& brush = brushEntry(settings.current().brush);
        parts = {brush.help(), brush.oppositeHelp(), Text::tr("Shift smooths"), Text::tr("[ and ] size it")};
        parts.removeAll(QString());
    }
    return (parts << Text::tr("Alt-drag orbits")).join("  ·  ");
}

} // namespace coif
