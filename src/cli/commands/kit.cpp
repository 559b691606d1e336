#include "editor/kit/kit.hpp"

#include <iostream>

#include "cli/command_line.hpp"

namespace gg::cli {
namespace {

struct KitOptions {
    std::string folder{};
};

ExitStatus write_kit(const KitOptions& options, const CommandContext& context) {
    const kit::KitInputs inputs = kit::load_kit_inputs(context.assets());
    const std::filesystem::path backup = kit::write_kit(inputs, options.folder);
    if (!backup.empty())
        std::cerr << "The files that were replaced are kept in " << backup.string() << '\n';
    return Success;
}

}  // namespace

void add_kit_command(CommandLine& command_line) {
    const auto command = command_line.add(
        "kit", "Write the Tiled project and templates for making levels", write_kit);
    command.parser.add_option("DIR", command.options.folder, "Where to write them")->required();
}

}  // namespace gg::cli
