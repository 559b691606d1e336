#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "content/asset_paths.hpp"
#include "platform/output_file.hpp"

namespace gg::script {

inline constexpr OutputKind kConvertedScriptFile{"a script that was made from a replay",
                                                 "# Made from the replay "};

struct ConversionOptions {
    std::filesystem::path replay{};
    std::filesystem::path script{};  // where it will be; paths in it are relative to this
    std::filesystem::path level{};   // the level that was played; if empty, it is looked for
};

struct ConvertedReplay {
    std::string script{};
    // The games that the script loads, because no command can start them.
    std::map<std::filesystem::path, std::string> saves{};
    std::vector<std::string> notes{};  // for the user
};

// Returns a script that gives today's levels and data the replay's input, and expects the result
// that was recorded. It names the mods of `assets`. Nothing is written.
ConvertedReplay convert_replay(const AssetPaths& assets, const ConversionOptions& options);

}  // namespace gg::script
