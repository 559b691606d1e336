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

// Returns the files that a line may read or write.
std::vector<std::filesystem::path> files_named_by(const std::vector<std::string>& words,
                                                  const std::filesystem::path& folder) {
    if (words.size() < 2) return {};
    const std::string command = trim_lower(words[0]);
    if (command == "save" || command == "screenshot") return {words[1]};
    if (command == "load") return {words[1], folder / words[1]};
    if (command == "expect" && words.size() > 2 && trim_lower(words[1]) == "picture")
        return {folder / words[2]};
    return {};
}

std::set<std::filesystem::path> files_named_in(const std::filesystem::path& script) {
    std::set<std::filesystem::path> files;
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(script, ignored))
        return files;  // a pipe can be read only once
    try {
        const std::string text = read_text(script);
        for (const std::string_view line : split_lines(text)) {
            for (const std::filesystem::path& file :
                 files_named_by(script::split_words(line, {}), script.parent_path()))
                files.insert(std::filesystem::weakly_canonical(
                    std::filesystem::absolute(file, ignored), ignored));
        }
    } catch (const InputError&) {
        return files;  // the script will stop at the same line, and report the error then
    }
    return files;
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
    // Each script points toward the first script of its batch, as in a union-find.
    std::vector<std::size_t> leaders(scripts.size());
    const auto leader_of = [&leaders](std::size_t index) {
        while (leaders[index] != index) index = leaders[index];
        return index;
    };
    std::map<std::filesystem::path, std::size_t> first_users;
    for (std::size_t index = 0; index < scripts.size(); ++index) {
        leaders[index] = index;
        for (const std::filesystem::path& file : files_named_in(scripts[index])) {
            const std::size_t own = leader_of(index);
            const std::size_t other = leader_of(first_users.emplace(file, index).first->second);
            leaders[std::max(own, other)] = std::min(own, other);
        }
    }

    std::vector<std::vector<std::size_t>> batches(scripts.size());
    for (std::size_t index = 0; index < scripts.size(); ++index)
        batches[leader_of(index)].push_back(index);
    std::erase_if(batches, [](const std::vector<std::size_t>& batch) { return batch.empty(); });
    return batches;
}

}  // namespace gg::cli
