#include "cli/testing/test_plan.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/text.hpp"
#include "platform/file_system.hpp"
#include "platform/files.hpp"
#include "script/tokenize.hpp"

namespace gg::cli {
namespace {

// Returns the save or the picture that a line names, if it names one.
std::optional<std::string> file_named_by(const std::vector<std::string>& words) {
    if (words.size() < 2) return std::nullopt;
    const std::string command = trim_lower(words[0]);
    if (command == "save" || command == "load" || command == "screenshot") return words[1];
    if (command == "expect" && words.size() > 2 && trim_lower(words[1]) == "picture")
        return words[2];
    return std::nullopt;
}

// Only the last part of each path is kept, because one file can have many paths.
std::set<std::string> files_named_in(const std::string& script) {
    std::set<std::string> names;
    if (!std::filesystem::is_regular_file(script)) return names;  // a pipe can be read only once
    try {
        const std::string text = read_text(script);
        for (const std::string_view line : split_lines(text)) {
            if (const auto file = file_named_by(script::split_words(line, {})))
                names.insert(trim_lower(std::filesystem::path(*file).filename().string()));
        }
    } catch (const InputError&) {
        return names;  // the script will stop at the same line, and report the error then
    }
    return names;
}

}  // namespace

std::vector<std::string> find_test_scripts(const std::vector<std::string>& paths) {
    std::vector<std::string> scripts;
    for (const std::string& path : paths) {
        std::error_code ignored;
        if (!std::filesystem::is_directory(path, ignored)) {
            scripts.push_back(path);
            continue;
        }
        std::vector<std::filesystem::path> found = disk().list_files_recursive(path, ".play");
        if (found.empty())
            throw InputError({path}, "there is no .play script in this folder or under it");
        std::sort(found.begin(), found.end());
        for (const std::filesystem::path& script : found) scripts.push_back(script.string());
    }
    return scripts;
}

std::vector<std::vector<std::size_t>> plan_batches(const std::vector<std::string>& scripts) {
    std::map<std::string, std::vector<std::size_t>> users;
    for (std::size_t index = 0; index < scripts.size(); ++index) {
        for (const std::string& name : files_named_in(scripts[index])) users[name].push_back(index);
    }
    std::set<std::size_t> sharing;
    for (const auto& [name, indices] : users) {
        if (indices.size() > 1) sharing.insert(indices.begin(), indices.end());
    }

    std::vector<std::vector<std::size_t>> batches;
    if (!sharing.empty()) batches.emplace_back(sharing.begin(), sharing.end());
    for (std::size_t index = 0; index < scripts.size(); ++index) {
        if (!sharing.contains(index)) batches.push_back({index});
    }
    return batches;
}

}  // namespace gg::cli
