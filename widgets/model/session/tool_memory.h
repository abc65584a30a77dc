#pragma once

namespace coif {

struct ToolSettings;

/// The brushes' sizes, strengths and switches last from one run to the next. The mode does not.
void storeTools(const ToolSettings& tools);
void restoreTools(ToolSettings& tools);

} // namespace coif
