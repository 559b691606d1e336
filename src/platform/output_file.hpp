#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Stops a command-line mistake, such as `--picture *.tmx`, from overwriting the user's files. Every
// write to a path that the user chose must use these checks.
namespace gg {

// A kind of file that the game writes.
struct OutputKind {
    std::string_view noun;       // for messages: "a PNG image"
    std::string_view signature;  // the bytes that every such file has at `offset`
    std::size_t offset = 0;
};

// Throws InputError if `path` is an existing file of another kind. Missing files, empty files,
// devices and pipes are allowed.
void require_replaceable(const std::filesystem::path& path, const OutputKind& kind);

// Copies a file that is about to be replaced to FILE.old-N, and reports that on standard error.
void back_up_foreign_file(const std::filesystem::path& path);

// Reads up to `count` bytes. Unlike read_bytes, it does not record the file as an input.
std::string read_first_bytes(const std::filesystem::path& path, std::size_t count);

}  // namespace gg
