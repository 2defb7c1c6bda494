// How a worker sets up its process: its limits, and a heap that is cheap to copy.
#pragma once

namespace stringent {

/// Call first in a new worker. It will not outlive its parent, nor take all the memory there is.
void confineWorker();

/// Call once in a new worker, after confineWorker.
void useLargePages();

/// Call before making copies of the process, so that they allocate in pages of their own.
void leaveNoSharedRoom();

} // namespace stringent
