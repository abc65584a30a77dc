#pragma once

/// When QRhi finds no memory to stage an upload in, it only logs a warning, and draws from whatever the
/// buffer held. These two notice that warning, on the thread that it came from.
namespace coif {

/// Forgets earlier losses.
void watchForLostUploads();
/// Whether an upload was lost since the last call.
bool takeLostUpload();

} // namespace coif
