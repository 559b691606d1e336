#include "cli/command_line.hpp"
#include "content/level/plots.hpp"
#include "gfx/render_map.hpp"

namespace gg::cli {
namespace {

struct RenderOptions {
    std::string map{};
    std::string output{};
    bool assembles = false;
};

ExitStatus render_map(const RenderOptions& options, const CommandContext& context) {
    const AssetPaths assets = context.assets();
    const std::filesystem::path path = find_level(assets, options.map);
    tiled::Map map = tiled::read_map(*assets.files, path);
    if (options.assembles) {
        fill_plots(*assets.files, map, path.parent_path(), {context.options().seed.value_or(1)},
                   asset_roots(assets).folders);
    }
    context.save_png(*gfx::render_map(*assets.files, map), options.output);
    return Success;
}

}  // namespace

void add_render_command(CommandLine& command_line) {
    const auto command =
        command_line.add("render", "Draw a Tiled map as Tiled shows it", render_map);
    command.parser.add_option("MAP", command.options.map, "Any orthogonal Tiled map")->required();
    command.parser.add_option("-o,--output", command.options.output, "The picture to write")
        ->type_name("PNG")
        ->required();
    command.parser.add_flag("--assemble", command.options.assembles,
                            "Fill a frame's plots, by --seed");
}

}  // namespace gg::cli
