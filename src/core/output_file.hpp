#pragma once

#include <filesystem>
#include <string_view>

// The one guard that keeps a slip on the command line, such as `--picture *.tmx`, from costing a
// file. Everything that writes to a name that a user chose goes through it.
namespace gg {

// A kind of file that the game writes.
struct OutputKind {
    std::string_view noun;       // for messages: "a PNG image"
    std::string_view signature;  // the bytes that every such file starts with
};

// Throws InputError if `path` is a file of any other kind. A missing or empty file passes, and so
// does a device or a pipe.
void require_replaceable(const std::filesystem::path& path, const OutputKind& kind);

}  // namespace gg
