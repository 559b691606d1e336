#pragma once

#include "platform/file_log.hpp"

namespace gg::app {

// Tells when files that were loaded have been saved again. It asks the disk a few times a
// second, which works with every editor's way of saving and on every file system.
class FileWatch {
public:
    // For a FileLog to fill.
    FileStamps& stamps() { return stamps_; }

    // True once something has changed and then been left alone for a moment, so that a file is
    // not read half written.
    bool poll(double seconds);

private:
    FileStamps stamps_;
    double since_look_ = 0.0;
    bool changed_ = false;
};

}  // namespace gg::app
