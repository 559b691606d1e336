#include "content/asset_files.hpp"

#include <algorithm>
#include <set>
#include <span>
#include <string>

namespace gg {
namespace fs = std::filesystem;
namespace {

// Matches "de", "pt-BR" and "zh_CN".
bool is_language_code(const std::string& name) {
    return std::min(name.find_first_of("-_"), name.size()) == 2;
}

}  // namespace

std::vector<fs::path> folders_in_load_order(const FileSystem& files, const fs::path& folder) {
    std::vector<fs::path> folders{folder};
    std::set<fs::path> visited{files.canonical(folder)};  // symbolic links can form a cycle
    for (std::size_t next = 0; next < folders.size(); ++next) {
        for (fs::path& inner : files.list_folders(folders[next])) {
            if (visited.insert(files.canonical(inner)).second) folders.push_back(std::move(inner));
        }
    }
    std::stable_sort(folders.begin(), folders.end(), [](const fs::path& a, const fs::path& b) {
        return std::distance(a.begin(), a.end()) > std::distance(b.begin(), b.end());
    });
    return folders;
}

std::vector<fs::path> text_files(const FileSystem& files, const fs::path& root) {
    const fs::path text = files.resolve(root, "text");
    const auto depth = std::distance(text.begin(), text.end());
    std::vector<fs::path> found;
    for (const fs::path& folder : folders_in_load_order(files, text)) {
        if (folder != text && is_language_code(std::next(folder.begin(), depth)->string()))
            continue;
        for (fs::path& file : files.list_files(folder, ".xml")) found.push_back(std::move(file));
    }
    return found;
}

std::vector<fs::path> mod_counterparts(const FileSystem& files, const std::vector<fs::path>& roots,
                                       const fs::path& folder) {
    if (roots.size() < 2) return {};
    const fs::path own = files.canonical(folder);
    const fs::path name = own.lexically_relative(files.canonical(roots.front().parent_path()));
    if (name.empty() || *name.begin() != "levels") return {};

    std::vector<fs::path> found;
    for (const fs::path& mod : std::span(roots).subspan(1)) {
        fs::path other = files.canonical(files.resolve(mod, name.generic_string()));
        if (other != own && files.is_folder(other)) found.push_back(std::move(other));
    }
    return found;
}

}  // namespace gg
