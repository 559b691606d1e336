#include "platform/zip/zip_archive.hpp"

#include <fmt/format.h>
#include <minizip/unzip.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <fstream>
#include <memory>
#include <optional>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "platform/file_system.hpp"
#include "platform/files.hpp"
#include "platform/zip/zip_names.hpp"

namespace gg {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t kMaxZipEntries = 100'000;
constexpr std::size_t kMaxZipNameBytes = 512;
constexpr std::uint64_t kMaxUnpackedBytes = std::uint64_t{512} << 20;

using ZipHandle = std::unique_ptr<void, decltype(&unzClose)>;

[[noreturn]] void refuse_zip(const fs::path& file, const std::string& reason) {
    throw InputError({file.string()}, reason);
}

[[noreturn]] void refuse_damaged_zip(const fs::path& file) {
    refuse_zip(file, "cannot read: it is not a zip file, or it is empty, damaged or cut short");
}

void check_entry_count(const fs::path& file, std::uint64_t count) {
    if (count <= kMaxZipEntries) return;
    refuse_zip(file,
               fmt::format("it has more than the limit of {} files and folders", kMaxZipEntries));
}

// A zip64 entry has a marker in place of each size or offset that is in its zip64 block instead.
// minizip 1.1, which Debian 12 has, misses that on 64-bit systems. It is therefore shown the
// entry's header with the real values put back, which is what this holds.
struct PatchedHeader {
    static constexpr std::uint64_t kInZip64Block = 0xFFFFFFFF;

    std::uint64_t offset = 0;
    std::string bytes{};
};

PatchedHeader patch_zip64_header(const fs::path& file, const ZipEntry& entry) {
    constexpr std::size_t kHeaderBytes = 46;
    // The size, the packed size and the offset, in the order of the zip64 block.
    constexpr std::array<std::size_t, 3> kFieldOffsets{24, 20, 42};
    if (entry.zip64_values.empty()) return {};

    std::string header(kHeaderBytes, '\0');
    std::ifstream(file, std::ios::binary)
        .seekg(static_cast<std::streamoff>(entry.directory_offset))
        .read(header.data(), kHeaderBytes);
    std::string_view values = entry.zip64_values;
    for (const std::size_t field : kFieldOffsets) {
        if (values.size() < 8 ||
            read_little_endian(header.substr(field, 4)) != PatchedHeader::kInZip64Block)
            continue;
        if (read_little_endian(values.substr(4, 4)) != 0) return {};
        header.replace(field, 4, values.substr(0, 4));
        values.remove_prefix(8);
    }
    return {entry.directory_offset, std::move(header)};
}

uLong read_with_patch(voidpf patch, voidpf stream, void* buffer, uLong size) {
    const auto& [offset, bytes] = *static_cast<const PatchedHeader*>(patch);
    auto* const file = static_cast<std::FILE*>(stream);
    const auto start = static_cast<std::uint64_t>(ftello(file));
    const std::size_t count = std::fread(buffer, 1, size, file);
    if (start >= offset && start - offset < bytes.size())
        bytes.copy(static_cast<char*>(buffer), count, start - offset);
    return count;
}

// `patch` must outlive the handle.
ZipHandle open_zip(const fs::path& file, PatchedHeader* patch = nullptr) {
    zlib_filefunc64_def functions{};
    fill_fopen64_filefunc(&functions);
    if (patch) functions.zread_file = read_with_patch;
    functions.opaque = patch;
    ZipHandle zip(unzOpen2_64(file.c_str(), &functions), unzClose);
    if (!zip) refuse_damaged_zip(file);
    return zip;
}

// Returns the name in the form of ZipEntry::name, or nothing if it is macOS's metadata.
std::optional<std::string> clean_entry_name(const fs::path& file, const std::string& name) {
    const std::vector<std::string_view> parts = split(name, '/');
    if (name.starts_with('/') || name.find(":/") == 1 ||
        std::find(parts.begin(), parts.end(), "..") != parts.end())
        refuse_zip(file, fmt::format("the name \"{}\" leads outside the zip", name));

    std::string clean;
    for (const std::string_view part : parts) {
        if (part == "__MACOSX") return std::nullopt;
        if (part.empty() || part == ".") continue;
        if (!clean.empty()) clean += '/';
        clean += part;
    }
    return clean;
}

void require_unpackable(const fs::path& file, const std::string& name,
                        const unz_file_info64& info) {
    constexpr uLong kEncryptedFlag = 1;
    constexpr uLong kStored = 0;
    if ((info.flag & kEncryptedFlag) != 0)
        refuse_zip(file, fmt::format("\"{}\" is encrypted; zip the mod without a password", name));
    if (info.compression_method == kStored || info.compression_method == Z_DEFLATED) return;
    refuse_zip(file, fmt::format("\"{}\" uses compression method {}; zip the mod with Deflate",
                                 name, info.compression_method));
}

std::optional<ZipEntry> read_current_entry(const fs::path& file, unzFile zip) {
    unz_file_info64 info{};
    if (unzGetCurrentFileInfo64(zip, &info, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK)
        refuse_damaged_zip(file);
    std::string name(info.size_filename, '\0');
    std::string extra(info.size_file_extra, '\0');
    unz64_file_pos position{};
    if (unzGetCurrentFileInfo64(zip, nullptr, name.data(), name.size(), extra.data(), extra.size(),
                                nullptr, 0) != UNZ_OK ||
        unzGetFilePos64(zip, &position) != UNZ_OK)
        refuse_damaged_zip(file);

    name = decode_zip_name(name, extra);
    if (name.find('\0') != std::string::npos) refuse_damaged_zip(file);
    if (name.size() > kMaxZipNameBytes) {
        refuse_zip(file, fmt::format("a name in it is longer than the limit of {} bytes",
                                     kMaxZipNameBytes));
    }
    std::replace(name.begin(), name.end(), '\\', '/');
    std::optional<std::string> clean = clean_entry_name(file, name);
    if (!clean || clean->empty()) return std::nullopt;

    const bool is_folder = name.ends_with('/');
    if (!is_folder) require_unpackable(file, name, info);
    constexpr std::uint16_t kZip64Block = 1;
    const std::string_view zip64 = find_extra_block(extra, kZip64Block);
    const bool size_is_in_block =
        info.uncompressed_size == PatchedHeader::kInZip64Block && !zip64.empty();
    return ZipEntry{
        .name = std::move(*clean),
        .is_folder = is_folder,
        .size = size_is_in_block ? read_little_endian(zip64.substr(0, 8)) : info.uncompressed_size,
        .directory_offset = position.pos_in_zip_directory,
        .number = position.num_of_file,
        .zip64_values = std::string(zip64.substr(0, 24))};
}

std::vector<ZipEntry> read_zip_directory(const fs::path& file) {
    const ZipHandle zip = open_zip(file);
    unz_global_info64 totals{};
    if (unzGetGlobalInfo64(zip.get(), &totals) != UNZ_OK) refuse_damaged_zip(file);
    check_entry_count(file, totals.number_entry);

    std::vector<ZipEntry> entries;
    std::uint64_t unpacked_bytes = 0;
    for (std::uint64_t number = 0; number < totals.number_entry; ++number) {
        if ((number == 0 ? unzGoToFirstFile(zip.get()) : unzGoToNextFile(zip.get())) != UNZ_OK)
            refuse_damaged_zip(file);
        std::optional<ZipEntry> entry = read_current_entry(file, zip.get());
        if (!entry) continue;
        // A larger file is refused only if it is read, as it is in a folder.
        if (entry->size <= kMaxFileBytes) unpacked_bytes += entry->size;
        if (unpacked_bytes > kMaxUnpackedBytes) {
            refuse_zip(file, fmt::format("unpacked, it is larger than the limit of {} MiB",
                                         kMaxUnpackedBytes >> 20));
        }
        entries.push_back(std::move(*entry));
    }
    return entries;
}

// Returns true if `key`, a path from some folder, shows that the folder is a mod.
bool is_part_of_mod(std::string_view key) {
    const std::size_t slash = key.find('/');
    if (slash == std::string_view::npos) return key == kManifestFile;
    return std::find(kModFolders.begin(), kModFolders.end(), key.substr(0, slash)) !=
           kModFolders.end();
}

// Returns the key of the one folder that holds a mod, with its slash. Returns nothing if the mod is
// at the top, or if there is none or more than one.
std::string find_mod_root(const std::vector<ZipEntry>& entries) {
    std::set<std::string> roots;
    for (const ZipEntry& entry : entries) {
        const std::string key = zip_name_key(entry.name) + (entry.is_folder ? "/" : "");
        if (is_part_of_mod(key)) return {};
        const std::size_t length = key.find('/') + 1;
        if (!key.starts_with('.') && is_part_of_mod(std::string_view(key).substr(length)))
            roots.insert(key.substr(0, length));
    }
    return roots.size() == 1 ? *roots.begin() : "";
}

}  // namespace

ZipArchive::ZipArchive(fs::path file) : file_(std::move(file)) {
    std::vector<ZipEntry> entries = read_zip_directory(file_);
    root_ = find_mod_root(entries);
    entries_.emplace("", ZipEntry{.is_folder = true});
    for (ZipEntry& entry : entries) {
        if (!root_.empty()) {
            if (!zip_name_key(entry.name).starts_with(root_)) continue;
            entry.name.erase(0, entry.name.find('/') + 1);
        }
        add(std::move(entry));
    }
}

// Many tools write no entries for folders, so each entry adds those above it that are missing.
void ZipArchive::add(ZipEntry entry) {
    for (std::string key = zip_name_key(entry.name); !entry.is_folder || !entries_.contains(key);) {
        const std::string parent = fs::path(entry.name).parent_path().string();
        const ZipEntry& added = entries_.emplace(key, std::move(entry))->second;
        check_entry_count(file_, entries_.size() - 1);
        key = zip_name_key(parent);
        children_[key].push_back(&added);
        entry = {.name = parent, .is_folder = true};
    }
}

const ZipEntry* ZipArchive::find(const std::string& name) const {
    const std::string key = zip_name_key(name);
    const ZipEntry* found = nullptr;
    for (auto [match, end] = entries_.equal_range(key); match != end; ++match) {
        if (!found || match->second.name == name) found = &match->second;
    }
    if (found || root_.empty() || !(key + '/').starts_with(root_)) return found;
    // The name may also start with the mod's folder, as a zip tool shows it.
    const std::size_t slash = name.find('/');
    const auto inside = entries_.find(slash == std::string::npos ? "" : key.substr(root_.size()));
    return inside == entries_.end() ? nullptr : &inside->second;
}

std::vector<const ZipEntry*> ZipArchive::list(const ZipEntry& folder) const {
    const auto found = children_.find(zip_name_key(folder.name));
    return found == children_.end() ? std::vector<const ZipEntry*>{} : found->second;
}

// minizip unpacks no more than the stated size, and then compares the checksum.
std::string ZipArchive::read(const ZipEntry& entry, const fs::path& path,
                             const SourceLocation& named_at) const {
    if (entry.size > kMaxFileBytes)
        throw_read_error(path, named_at, "it is larger than the limit of 64 MiB a file");

    PatchedHeader patch = patch_zip64_header(file_, entry);
    const ZipHandle zip = open_zip(file_, &patch);
    const unz64_file_pos position{entry.directory_offset, entry.number};
    std::string bytes(entry.size, '\0');
    if (unzGoToFilePos64(zip.get(), &position) != UNZ_OK ||
        unzOpenCurrentFile(zip.get()) != UNZ_OK ||
        unzReadCurrentFile(zip.get(), bytes.data(), static_cast<unsigned>(bytes.size())) !=
            std::ssize(bytes) ||
        unzCloseCurrentFile(zip.get()) != UNZ_OK)
        throw_read_error(path, named_at, "the zip is damaged: the size or the checksum is wrong");
    return bytes;
}

}  // namespace gg
