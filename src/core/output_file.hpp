#pragma once

#include <filesystem>
#include <string>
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

// Copies a file that is about to be replaced to FILE.old-N, and says so on standard error.
void back_up_foreign_file(const std::filesystem::path& path);

// Fewer if the file is shorter. Unlike read_bytes, this does not count the file as an input.
std::string first_bytes_of(const std::filesystem::path& path, std::size_t count);

}  // namespace gg
