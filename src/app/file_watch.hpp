#pragma once

#include "platform/logging_file_system.hpp"

namespace gg::app {

// Tells when files that were loaded have been saved again. It asks the disk a few times a
// second, which works with every editor's way of saving and on every file system.
class FileWatch {
public:
    // Every file that is loaded through this is watched.
    const FileSystem& files() const { return files_; }
    void clear() {
        files_.clear();
        changed_ = false;
    }

    // True once something has changed and then been left alone for a moment, so that a file is
    // not read half written.
    bool poll(double seconds);

private:
    LoggingFileSystem files_;
    double since_look_ = 0.0;
    bool changed_ = false;
};

}  // namespace gg::app
