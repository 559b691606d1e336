#include "cli/testing/replay_script.hpp"

#include <iostream>

#include "cli/testing/test_runner.hpp"
#include "persistence/save/save.hpp"
#include "platform/files.hpp"

namespace gg::cli {

void write_replay_script(script::ConversionOptions options, const CommandContext& context) {
    require_replaceable(options.script, script::kConvertedScriptFile);
    const AssetPaths assets = context.assets();
    if (!options.level.empty()) {
        options.level = find_level(assets, options.level.string());
        if (!disk().is_file(options.level))
            throw InputError({options.level.string()}, "there is no such level");
    }
    const script::ConvertedReplay converted = script::convert_replay(assets, options);
    for (const auto& [path, bytes] : converted.saves) persistence::write_save_file(path, bytes);
    // The tester may have edited an earlier script of this name.
    std::error_code ignored;
    if (std::filesystem::is_regular_file(options.script, ignored) &&
        !std::filesystem::is_empty(options.script, ignored) &&
        read_bytes(options.script) != converted.script)
        back_up_foreign_file(options.script);
    write_bytes(options.script, converted.script);

    const SourceLocation where{options.script.string()};
    for (const std::string& note : converted.notes) std::cerr << note << '\n';
    if (!std::filesystem::is_regular_file(options.script, ignored)) return;

    // The script names its own mods and seed, and must not touch a profile.
    const script::TestResult result =
        run_test(where.file, CommandContext(context.program(), {})).result;
    if (result.passed()) {
        std::cerr << format_diagnostic(where, "written; it passes with today's levels and data")
                  << '\n';
    } else {
        std::cerr << format_diagnostic(
                         where, "written; with today's levels and data it fails, first here:")
                  << '\n'
                  << (result.failures.empty() ? result.error : result.failures.front()) << '\n';
    }
}

}  // namespace gg::cli
