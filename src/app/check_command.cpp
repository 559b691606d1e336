#include <iostream>
#include <set>

#include "app/check_picture.hpp"
#include "app/commands.hpp"
#include "media/images.hpp"

namespace gg::app {
namespace fs = std::filesystem;
namespace {

// A file that is named twice, however it is spelt, is checked once.
std::vector<fs::path> distinct_levels(const Options& options, const Library& library) {
    std::vector<fs::path> levels;
    std::set<fs::path> seen;
    for (const std::string& written : options.files) {
        const fs::path path = find_level(library, written);
        std::error_code error;
        const fs::path identity = fs::weakly_canonical(path, error);
        if (seen.insert(error ? path : identity).second) levels.push_back(path);
    }
    return levels;
}

// Several levels get a picture each: for out.png, out-1-crypt.png, out-2-garden.png and so on.
fs::path picture_path(const fs::path& asked, std::span<const fs::path> levels, std::size_t index) {
    if (levels.size() == 1) return asked;
    return asked.parent_path() / fmt::format("{}-{}-{}{}", asked.stem().string(), index + 1,
                                             levels[index].stem().string(),
                                             asked.extension().string());
}

// A value may have line ends in it, and a fault must stay one line.
std::string line_for(const Fault& fault) {
    std::string line = located(fault.where, fault.problem);
    std::replace(line.begin(), line.end(), '\n', ' ');
    return line;
}

}  // namespace

ExitStatus check_levels(const Options& options) {
    const Library library = open_library(options);
    const Rules rules = load_rules(asset_roots(library));
    const std::vector<fs::path> levels = distinct_levels(options, library);

    ExitStatus status = Fine;
    check::SaveIds save_ids;
    // Of earlier levels, which may share a faulty tileset with this one.
    std::set<std::string> said;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        try {
            const check::Report report = check::check_level(levels[index], rules, save_ids);
            std::set<std::string> lines;
            for (const Fault& fault : report.faults) {
                const std::string& line = *lines.insert(line_for(fault)).first;
                if (!said.contains(line)) std::cout << line << '\n';
                status = std::max(status, CheckFailed);
            }
            said.merge(lines);

            if (options.output.empty()) continue;
            const fs::path path = picture_path(options.output, levels, index);
            media::save_png(*draw_report(report, library), path);
            std::cerr << "The picture of " << levels[index].string() << " is " << path.string()
                      << '\n';
        } catch (const InputError& error) {
            std::cerr << error.what() << '\n';
            status = BadInput;
        }
    }
    return status;
}

}  // namespace gg::app
