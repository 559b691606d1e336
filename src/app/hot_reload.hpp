#pragma once

#include "platform/logging_file_system.hpp"

namespace gg::app {

// Detects when the files of a level under --watch have been saved again. It polls the disk a few
// times a second, which works with every editor and every file system.
class HotReload {
public:
    // Every file that is loaded through this is watched.
    const FileSystem& files() const { return files_; }

    // Returns true once a file has changed and then stayed the same for a moment, so that it is not
    // read half written. It then forgets the files, and the reload logs them again.
    bool poll(double seconds);

private:
    LoggingFileSystem files_;
    double seconds_since_poll_ = 0.0;
    bool is_changing_ = false;
};

}  // namespace gg::app
