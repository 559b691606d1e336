#pragma once

#include <string>
#include <utility>

#include "platform/file_system.hpp"

namespace gg {

// Supplies the game's own tilesets and templates to a map that has been moved away from them. A
// missing file whose path ends like one of them, as "C:/old/tilesets/ground.tsx" does, appears to
// exist there. Its own references are then found in the same way, and a save embeds them all.
class FallbackFileSystem final : public FileSystemWrapper {
public:
    // `levels` is the folder that holds the game's tilesets/ and templates/.
    FallbackFileSystem(const FileSystem& inner, Path levels)
        : FileSystemWrapper(inner), levels_(std::move(levels)) {}

    std::string read_bytes(const Path& path, const SourceLocation& named_at) const override;
    bool exists(const Path& path) const override;
    Path canonical(const Path& path) const override;
    Path backing_file(const Path& path) const override;

private:
    // Returns the path to read in place of `path`, which is `path` itself if there is no other.
    Path substitute(const Path& path) const;

    Path levels_;
};

}  // namespace gg
