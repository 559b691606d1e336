#include <iostream>

#include "cli/command_line.hpp"
#include "tiled/describe.hpp"

namespace gg::cli {
namespace {

struct InspectOptions {
    std::string map{};
};

ExitStatus inspect_map(const InspectOptions& options, const CommandContext& context) {
    const AssetPaths assets = context.assets();
    const tiled::Map map = tiled::read_map(*assets.files, find_level(assets, options.map));
    std::cout << tiled::describe_as_json(map) << '\n';
    return Success;
}

}  // namespace

void add_inspect_command(CommandLine& command_line) {
    const auto command = command_line.add("inspect", "Print a Tiled map as JSON", inspect_map);
    command.parser.add_option("MAP", command.options.map, "Any orthogonal Tiled map")->required();
}

}  // namespace gg::cli
